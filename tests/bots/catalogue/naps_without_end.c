// timeout: 0.5 s
#include <unistd.h>

int main(void) {
  for (int nap = 0; nap < 200000; ++nap) usleep(30);
}
