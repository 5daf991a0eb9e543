// stalled: fflush(stdout)
#include <stdio.h>

int main(void) {
  for (char frame[999]; fgets(frame, sizeof frame, stdin);) puts("➡");
}
