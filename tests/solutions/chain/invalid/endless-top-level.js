const solution = (n, words) => [0, 0];
for (;;); // blamed
