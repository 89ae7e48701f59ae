/* Linked into every program that is built with AddressSanitizer.
 *
 * Each time another 2048 strings have been interned, GLib moves its table of them, and abandons the
 * old one on purpose. The leak report shows no frame but g_malloc(), so no suppression can single
 * it out. Instead, blocks of exactly the table's sizes are kept reachable here. */
#include <stddef.h>

#define TABLE_STEP (2048 * sizeof (char *))
#define MAX_STEPS 16
#define MAX_BLOCKS 256

static const volatile void *blocks[MAX_BLOCKS];

/* GCC ships no header for these. */
size_t __sanitizer_get_allocated_size (const volatile void *block);
int __sanitizer_get_ownership (const volatile void *block);
void __sanitizer_malloc_hook (const volatile void *block, size_t size);
void __sanitizer_free_hook (const volatile void *block);

static void
replace (const volatile void *before, const volatile void *after)
{
  for (size_t i = 0; i < MAX_BLOCKS; i++) {
    if (__sync_bool_compare_and_swap (&blocks[i], before, after))
      return;
  }
}

static int
may_be_table (size_t size)
{
  return size % TABLE_STEP == 0 && size > 0 && size <= MAX_STEPS * TABLE_STEP;
}

void
__sanitizer_malloc_hook (const volatile void *block, size_t size)
{
  if (may_be_table (size))
    replace (NULL, block);
}

void
__sanitizer_free_hook (const volatile void *block)
{
  if (__sanitizer_get_ownership (block) && may_be_table (__sanitizer_get_allocated_size (block)))
    replace (block, NULL);
}
