/* The JSON files of an export, as trees. They keep integers of any size, exact floats, text with
 * any character in it, and the line and column of every value. */
#pragma once

#include "st-json.h"

typedef struct LoamJson LoamJson;

struct LoamJson {
  StJsonToken type;
  guint32 offset;
  gsize length;    /* Of the text, or the number of children. */
  const char *key; /* In an object. */
  union {
    const char *text; /* Of a string or a number. It ends in a NUL, and a string may hold others. */
    LoamJson *first;
  };
  LoamJson *next;
};

typedef struct LoamJsonFile LoamJsonFile;

/* Fails with a message that begins with the name, the line and the column. */
LoamJsonFile *loam_json_file_read (const char *folder, const char *name, GError **error);
/* The same for a file that is in memory, or is NULL because there is none. */
LoamJsonFile *loam_json_file_parse (const char *name, const GString *text, GError **error);
void loam_json_file_free (LoamJsonFile *file);
G_DEFINE_AUTOPTR_CLEANUP_FUNC (LoamJsonFile, loam_json_file_free)

const LoamJson *loam_json_file_get_root (const LoamJsonFile *file);
char *loam_json_file_locate (const LoamJsonFile *file, const LoamJson *json);

const LoamJson *loam_json_member (const LoamJson *object,
                                  const char *key); /* NULL if there is none. */
