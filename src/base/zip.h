/* Zip files in memory, such as workbooks and card files. Any thread may call these. */
#pragma once

#include <gio/gio.h>

/* libarchive's name throughout version 3. */
#define LOAM_ZIP_LIBRARY "libarchive.so.13"

/* Whether that is installed. Call the others only if it is. */
gboolean loam_zip_is_available (void);

typedef enum {
  LOAM_ZIP_READ,
  LOAM_ZIP_DAMAGED,
  LOAM_ZIP_TOO_LARGE,
  LOAM_ZIP_CANCELLED,
} LoamZipStatus;

typedef struct {
  /* Answers an empty string of the caller's to unpack the entry into, or NULL to pass over it. It
   * may set the status, to end the reading. */
  GString *(*choose) (const char *name, LoamZipStatus *status, gpointer data);
  gpointer data;
  gsize max_bytes; /* For all that is unpacked. A small file is allowed less. */
  GCancellable *cancellable;
} LoamZipReader;

LoamZipStatus loam_zip_read (const LoamZipReader *reader, const void *packed, gsize size);

/* Packs a tree from names to GStrings, so that loam_zip_read() will accept it. NULL on failure. */
GString *loam_zip_write (GTree *files);
