kind: chapter
format: 1

# List this file under "include" in an adventure, and lead to its sections from there.
sections:
  cove:
    text: The cove is empty, and the tide is yours.
    end: win
