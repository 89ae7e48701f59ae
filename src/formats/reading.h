/* A file that has been read and validated, ready to become a card.
 *
 * Reading is the slow part of adding a file and needs no world, so a window does it on a thread of
 * its own. */
#pragma once

#include "formats/format.h"

struct LoamReading {
  char *name;
  const LoamFormat *format;
  GBytes *bytes;
  LoamTableOptions options;

  /* Each where the format has it; else NULL or 0. */
  GPtrArray *tables;
  GBytes *picture; /* PNG or JPEG, small enough to show and to send. It may be `bytes`. */
  GBytes *text;    /* Of a PDF. */
  guint pages;
  guint width;
  guint height;
};

/* The options may be NULL. An error completes the sentence that loam_reading_prefix_error() begins.
 */
LoamReading *loam_reading_new (const char *name, GBytes *bytes, const LoamTableOptions *options,
                               GCancellable *cancellable, GError **error);
void loam_reading_prefix_error (GError **error, const char *name);
