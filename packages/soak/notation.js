/** Sound notation in each dialect, between them using every feature. It reads `VALUES`. */
export const NOTATION = {
  default: [
    ...["3d6", "d20+5", "d%", "4dF", "(1d4)d6", "2d(size)", "3D+2", "1D-3", "2.5d6", "2½d6"],
    ...["4Dw+2", "4Dwd+2", "1d10/3", "0.1*1d6+0.2", "1d20%7", "round(-1d6/2)", "2d6×10"],
    ...["floor(3d6/4)+ceil(1d8/3)-abs(1d4-3)", "max(1d6,min(2d4,n))", "2d6[fire]+@{two words}"],
    ...["1d6+start.stamina+dégâts", "2d6r1r4", "3d6ro<3", "2d6!", "2d6!o>=5", "2d4!!", "2d6!p"],
    ...["3d6min2max5", "4d6kh3", "5d6dl1dh1", "4d6kl(n)", "6d10>=8f1", "4d8sd", "[[1d4]]+1 # why"],
    ...["{1d8,1d6}kh1", "{2d6,1d20+5}>=10", "{2d6+2d8}kh2", "1d1000000000"],
  ],
  roll20: ["/r 3d6>3f1", "2d6r<2", "2d6ro1", "2d6!!", "1d20cs>19cf<2+@{n}", "{3d20+5}>21", "4d6d1"],
  foundry: [
    ...["3d6cs>=3df=1", "2d6rr1", "2d6r<3", "3d6x", "3d6xo", "3d10x2=10", "4d6even", "3d6ms>10"],
    ...["3d6sf<3", "2d20kh+@start.stamina", "3d6min3", "{1d6,1d8}kl"],
  ],
};

export const VALUES = { n: 2, size: 8, "two words": 3, dégâts: 1, start: { stamina: 18 } };
