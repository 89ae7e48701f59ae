/* What kind of file something is. Its first bytes count for more than its name, because banks name
 * their exports as they please. */
#pragma once

#include <glib.h>

typedef enum {
  LOAM_FORMAT_OTHER,
  LOAM_FORMAT_TEXT,
  LOAM_FORMAT_MARKDOWN,
  LOAM_FORMAT_JSON,
  LOAM_FORMAT_CSV,
  LOAM_FORMAT_XLSX,
  LOAM_FORMAT_IMAGE,
  LOAM_FORMAT_PDF,
} LoamFormat;

/* The symbol that an AgentFile keeps, and so part of the world's format. */
const char *loam_format_name (LoamFormat format);

LoamFormat loam_format_guess (const char *name, GBytes *bytes);
