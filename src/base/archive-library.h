/* libarchive and the six libraries behind it would slow every start of `loam`, so it is loaded when
 * the first workbook or card file comes. */
#pragma once

#include <archive.h>
#include <archive_entry.h>
#include <glib.h>

/* Its name throughout version 3. */
#define LOAM_ARCHIVE_LIBRARY "libarchive.so.13"
G_STATIC_ASSERT (ARCHIVE_VERSION_NUMBER / 1000000 == 3);

/* clang-format off */
#define LOAM_ARCHIVE_FUNCTIONS(X)                                                                  \
  X (entry_free) X (entry_new) X (entry_pathname) X (entry_set_mode) X (entry_set_pathname)        \
  X (entry_set_size) X (entry_size)                                                                \
  X (read_data) X (read_free) X (read_new) X (read_next_header) X (read_open_memory)               \
  X (read_support_format_zip_seekable)                                                             \
  X (write_close) X (write_data) X (write_free) X (write_header) X (write_new) X (write_open)      \
  X (write_set_bytes_in_last_block) X (write_set_format_zip) X (write_set_options)
/* clang-format on */

typedef struct {
#define LOAM_ARCHIVE_MEMBER(name) typeof (archive_##name) *name;
  LOAM_ARCHIVE_FUNCTIONS (LOAM_ARCHIVE_MEMBER)
#undef LOAM_ARCHIVE_MEMBER
} LoamArchiveLibrary;

/* NULL if it is not installed. From any thread. */
const LoamArchiveLibrary *loam_archive_library (void);
