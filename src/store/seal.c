#include "store/seal.h"

#include <errno.h>
#include <fcntl.h>
#include <string.h>
#include <sys/mman.h>
#include <sys/random.h>
#include <sys/stat.h>
#include <unistd.h>

#include "store/descriptor.h"

#define TAG_OFFSET (LOAM_PAGE_SIZE - LOAM_SEAL_SIZE)
#define SUM_OFFSET (TAG_OFFSET + 4)
#define RESERVE_OFFSET 20

/* The tags of a log's pages have this bit, and those of the file's own pages do not. */
#define LOG_TAG 0x80000000u
/* No copy lasts for this many checkpoints. The bound keeps the order right when the count wraps. */
#define MAX_CHECKPOINTS_AHEAD 1000

static guint32
get_word (const guint8 *bytes)
{
  guint32 word;
  memcpy (&word, bytes, sizeof word);
  return GUINT32_FROM_LE (word);
}

static void
put_word (guint8 *bytes, guint32 word)
{
  word = GUINT32_TO_LE (word);
  memcpy (bytes, &word, sizeof word);
}

/* Each step can be reversed, so a change within one word always changes the sum. */
static guint32
sum_words (const guint8 *bytes, gsize length)
{
  guint32 sum = 0x4C6F616D;
  for (gsize i = 0; i < length; i += 4) {
    sum = (sum ^ get_word (bytes + i)) * 0x9E3779B1u;
    sum = sum << 13 | sum >> 19;
  }
  return sum;
}

/* ---- Seals ---- */

static gboolean
is_first (const guint8 *page)
{
  return memcmp (page, "SQLite format 3", 16) == 0;
}

/* Leaves out the header's counters, which SQLite's backup command changes, and the stamp, which
 * changes separately and has its own checksum. */
static guint32
sum_page (const guint8 *page)
{
  if (!is_first (page))
    return sum_words (page, SUM_OFFSET);
  guint8 steady[SUM_OFFSET];
  memcpy (steady, page, sizeof steady);
  memset (steady + 24, 0, 4);
  memset (steady + 40, 0, 4);
  memset (steady + LOAM_STAMP_OFFSET, 0, 100 - LOAM_STAMP_OFFSET);
  return sum_words (steady, sizeof steady);
}

/* SQLite sums a frame of the log before the page is sealed, and any SQLite checks that sum when it
 * recovers the log. The sum is linear, and the seal's last two words cancel the first two in it. */
static void
balance (guint8 *seal)
{
  guint32 words[4];
  memcpy (words, seal, sizeof words);
  words[2] = 0 - 2 * words[0] - words[1];
  words[3] = 0 - words[0] - words[1];
  memcpy (seal, words, sizeof words);
}

void
loam_seal_page (guint8 *page, guint32 tag)
{
  put_word (page + TAG_OFFSET, tag);
  put_word (page + SUM_OFFSET, sum_page (page));
  balance (page + TAG_OFFSET);
}

gboolean
loam_seal_is_intact (const guint8 *page)
{
  return get_word (page + SUM_OFFSET) == sum_page (page);
}

guint32
loam_seal_get_tag (const guint8 *page)
{
  return get_word (page + TAG_OFFSET);
}

void
loam_seal_remove (guint8 *page)
{
  memset (page + TAG_OFFSET, 0, LOAM_SEAL_SIZE);
  if (is_first (page))
    memset (page + LOAM_STAMP_OFFSET, 0, LOAM_STAMP_SIZE);
}

static gboolean
has_room (const guint8 *first_page)
{
  return (first_page[16] << 8 | first_page[17]) == LOAM_PAGE_SIZE
         && first_page[RESERVE_OFFSET] == LOAM_SEAL_SIZE;
}

/* Another program's VACUUM keeps the reserved bytes but zeroes them. */
gboolean
loam_seal_is_expected (const guint8 *first_page)
{
  guint8 seal[LOAM_SEAL_SIZE] = { 0 };
  if (memcmp (first_page + TAG_OFFSET, seal, sizeof seal) == 0)
    return FALSE;
  memcpy (seal, first_page + TAG_OFFSET, sizeof seal);
  balance (seal);
  return has_room (first_page) || memcmp (first_page + TAG_OFFSET, seal, sizeof seal) == 0;
}

void
loam_seal_image (guint8 *image, gsize length)
{
  if (length < LOAM_PAGE_SIZE)
    return;
  image[18] = image[19] = 2; /* Write-ahead logging, from the start. */
  if (!has_room (image))
    return;
  LoamStamp stamp = loam_stamp_next (&(LoamStamp){ 0 });
  for (gsize at = 0; at + LOAM_PAGE_SIZE <= length; at += LOAM_PAGE_SIZE)
    loam_seal_page (image + at, stamp.number);
  loam_stamp_write (&stamp, image);
}

gboolean
loam_seal_file (const char *path)
{
  int fd = open (path, O_RDWR | O_CLOEXEC);
  if (fd < 0)
    return FALSE;
  struct stat status;
  guint8 *image = fstat (fd, &status) == 0
                      ? mmap (NULL, status.st_size, PROT_READ | PROT_WRITE, MAP_PRIVATE, fd, 0)
                      : MAP_FAILED;
  gboolean done = FALSE;
  if (image != MAP_FAILED) {
    loam_seal_image (image, status.st_size);
    done = loam_fd_write (fd, image, status.st_size, 0);
  }
  int cause = errno;
  if (image != MAP_FAILED)
    munmap (image, status.st_size);
  close (fd);
  errno = cause;
  return done;
}

/* ---- Stamps ---- */

gboolean
loam_stamp_read (LoamStamp *stamp, const guint8 *first_page)
{
  static const guint8 none[LOAM_STAMP_SIZE] = { 0 };
  const guint8 *at = first_page + LOAM_STAMP_OFFSET;
  *stamp = (LoamStamp){ 0 };
  if (get_word (at + 16) != sum_words (at, 16))
    return memcmp (at, none, sizeof none) == 0;
  *stamp = (LoamStamp){ get_word (at), get_word (at + 4), get_word (at + 8), get_word (at + 12) };
  return TRUE;
}

void
loam_stamp_write (const LoamStamp *stamp, guint8 *first_page)
{
  guint8 *at = first_page + LOAM_STAMP_OFFSET;
  put_word (at, stamp->number);
  put_word (at + 4, stamp->name);
  put_word (at + 8, stamp->log_salt);
  put_word (at + 12, stamp->log_frames);
  put_word (at + 16, sum_words (at, 16));
}

/* Tests seed GLib's generator, and a forked process shares its parent's. */
static guint32
random_word (void)
{
  guint32 word;
  return getrandom (&word, sizeof word, 0) == sizeof word ? word : g_random_int ();
}

/* Without a stamp the pages' tags are unknown, and a random number is far from all of them. */
LoamStamp
loam_stamp_next (const LoamStamp *stamp)
{
  guint32 number = (stamp->number != 0 ? stamp->number + 1 : random_word ()) & ~LOG_TAG;
  return (LoamStamp){ MAX (number, 1), random_word () };
}

gint64
loam_stamp_get_version (const LoamStamp *stamp)
{
  return (gint64) stamp->number << 32 | stamp->name;
}

guint32
loam_stamp_get_log_tag (const LoamStamp *stamp)
{
  return stamp->name | LOG_TAG;
}

gboolean
loam_stamp_is_before (const LoamStamp *stamp, guint32 tag)
{
  guint32 ahead = (tag - stamp->number) & ~LOG_TAG;
  return stamp->number != 0 && (tag & LOG_TAG) == 0 && ahead > 0 && ahead <= MAX_CHECKPOINTS_AHEAD;
}
