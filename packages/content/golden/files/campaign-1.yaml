kind: campaign
format: 1
id: campaign
title: Two Landings

# Each is the id of a shipped scenario, or the path of your own: ./sandbar.yaml
scenarios: [buried-chest, no-quarter]
