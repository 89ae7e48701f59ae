/* What Loam adds to SQLite's pages: a seal at the end of each, and a stamp in the file's header.
 *
 * A seal holds the page's checksum and a tag. It lies in bytes that SQLite reserves and never looks
 * at, so any program can read the file. The stamp names the file's version, which tells whether a
 * log belongs to the file and whether a copy was taken in the middle of a checkpoint.
 * docs/reference/formats.md has the bytes. */
#pragma once

#include <glib.h>

#define LOAM_PAGE_SIZE 512
#define LOAM_SEAL_SIZE 16

void loam_seal_page (guint8 *page, guint32 tag);
gboolean loam_seal_is_intact (const guint8 *page);
guint32 loam_seal_get_tag (const guint8 *page);
/* Leaves the page as SQLite wrote it, without a seal or a stamp. */
void loam_seal_remove (guint8 *page);

/* Whether the file with this first page has seals. No single flipped bit changes the answer. */
gboolean loam_seal_is_expected (const guint8 *first_page);
/* Seals and stamps a whole file in memory, if its pages have room for that. */
void loam_seal_image (guint8 *image, gsize length);
/* The same for a file that nobody has open, such as VACUUM INTO makes. FALSE, with errno set. */
gboolean loam_seal_file (const char *path);

#define LOAM_STAMP_OFFSET 72
#define LOAM_STAMP_SIZE 20

/* All is 0 where there is no stamp. */
typedef struct {
  guint32 number;     /* Counts checkpoints. It is the tag of the pages that the last one wrote. */
  guint32 name;       /* Random, so that two machines never make the same version. */
  guint32 log_salt;   /* Of the log that led to this version, */
  guint32 log_frames; /* and its length. */
} LoamStamp;

gboolean loam_stamp_read (LoamStamp *stamp, const guint8 *first_page); /* FALSE if it is garbled. */
void loam_stamp_write (const LoamStamp *stamp, guint8 *first_page);
LoamStamp loam_stamp_next (const LoamStamp *stamp); /* Without the log's fields. */
gint64 loam_stamp_get_version (const LoamStamp *stamp);

/* The tag of the pages in a log that starts from this version. */
guint32 loam_stamp_get_log_tag (const LoamStamp *stamp);
/* Whether a page with this tag was written by a later checkpoint than the stamp was. */
gboolean loam_stamp_is_before (const LoamStamp *stamp, guint32 tag);
