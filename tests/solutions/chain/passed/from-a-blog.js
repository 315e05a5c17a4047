My solution:

```javascript
  function solution(n, words) {
    const out = words.reduce((found, word, i) => found || (i && (words[i - 1].slice(-1) != word[0] || words.indexOf(word) != i) ? i : 0), 0);
    return out ? [out % n + 1, parseInt(out / n) + 1] : [0, 0];
  }
```
