// Calls compiled functions between unreadable pages, and compares what they
// write with the expected bytes. native.py writes the table and the calls.

#define _DEFAULT_SOURCE
#include <signal.h>
#include <stdint.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/mman.h>
#include <unistd.h>

extern int (*const kFunctions[])(const intptr_t *);

enum { MaxArguments = 512, Canary = 0xa5, AnyFault = -1 };
enum Kind { Integer, Input, Output };
enum Placement { AtStart, AtEnd, OffByOneElement, NumPlacements };

struct Argument {
  int64_t kind, alignment, size;
  unsigned char *bytes, *pages, *buffer;
  size_t pageBytes;
};

static void *require(void *pointer) {
  if (!pointer || pointer == MAP_FAILED) {
    perror("runner");
    exit(2);
  }
  return pointer;
}

static int64_t readWord(void) {
  int64_t word = -1;
  return fread(&word, sizeof word, 1, stdin) == 1 ? word : -1;
}

static void readArgument(struct Argument *argument) {
  argument->kind = readWord();
  argument->alignment = readWord();
  argument->size = readWord();
  size_t size = argument->kind == Integer ? 0 : argument->size;
  argument->bytes = require(malloc(size + 1));
  if (fread(argument->bytes, 1, size, stdin) != size)
    exit(2);
}

/// An output starts with every byte wrong.
static intptr_t place(struct Argument *argument, int placement) {
  if (argument->kind == Integer)
    return argument->size;
  size_t page = sysconf(_SC_PAGESIZE), size = argument->size;
  size_t bytes = (size + argument->alignment + page - 1) / page * page;
  unsigned char *guard = require(mmap(NULL, bytes + 2 * page, PROT_NONE,
                                      MAP_PRIVATE | MAP_ANONYMOUS, -1, 0));
  size_t offsets[] = {0, bytes - size, argument->alignment};
  argument->pageBytes = bytes;
  argument->pages = guard + page;
  argument->buffer = argument->pages + offsets[placement];
  mprotect(argument->pages, bytes, PROT_READ | PROT_WRITE);
  memset(argument->pages, Canary, bytes);
  unsigned char flip = argument->kind == Output ? 0xff : 0;
  for (size_t i = 0; i < size; ++i)
    argument->buffer[i] = argument->bytes[i] ^ flip;
  if (argument->kind == Input)
    mprotect(argument->pages, bytes, PROT_READ);
  return (intptr_t)argument->buffer;
}

/// After a fault, an output must be as `place` left it.
static int checkAndRelease(const struct Argument *argument, int hasFaulted) {
  if (argument->kind == Integer)
    return 1;
  int isRight = 1;
  for (size_t i = 0; argument->kind == Output && i < argument->pageBytes; ++i) {
    int64_t offset = argument->pages + i - argument->buffer;
    unsigned char expected = Canary;
    if (offset >= 0 && offset < argument->size)
      expected = argument->bytes[offset] ^ (hasFaulted ? 0xff : 0);
    if (argument->pages[i] != expected) {
      printf("byte %lld of a result is wrong\n", (long long)offset);
      isRight = 0;
      break;
    }
  }
  size_t page = sysconf(_SC_PAGESIZE);
  munmap(argument->pages - page, argument->pageBytes + 2 * page);
  return isRight;
}

int main(void) {
  static struct Argument arguments[MaxArguments];
  static intptr_t words[MaxArguments];
  for (int64_t function = readWord(); function >= 0; function = readWord()) {
    // If the call crashes, this line is the last.
    printf("call %lld\n", (long long)function);
    fflush(stdout);
    int64_t expectedStatus = readWord(), count = readWord();
    if (count > MaxArguments)
      return 2;
    for (int i = 0; i < count; ++i)
      readArgument(&arguments[i]);
    for (int placement = 0; placement < NumPlacements; ++placement) {
      for (int i = 0; i < count; ++i)
        words[i] = place(&arguments[i], placement);
      int status = kFunctions[function](words);
      if (expectedStatus == AnyFault ? status == 0 : status != expectedStatus) {
        printf("the status is %d\n", status);
        return 1;
      }
      for (int i = 0; i < count; ++i)
        if (!checkAndRelease(&arguments[i], status != 0))
          return 1;
    }
    for (int i = 0; i < count; ++i)
      free(arguments[i].bytes);
  }
  puts("done");
  return 0;
}
