/* JSON as other programs send and expect it: providers, MCP clients and scripts.
 *
 * What a server sends may be anything, so every reader here takes NULL and treats a member of the
 * wrong type, or null, as absent. */
#pragma once

#include "loam-util.h"

#include <json-glib/json-glib.h>

/* One object or array, or NULL. Invalid UTF-8, lone surrogates and NUL become U+FFFD. */
JsonNode *loam_json_parse (const char *text, gssize length);

/* The path is member names joined by dots. A number in it picks an element of an array. */
JsonNode *loam_json_get (JsonNode *node, const char *path);
const char *loam_json_string (JsonNode *node, const char *path); /* Or NULL. */
const char *loam_json_text (JsonNode *node, const char *path);   /* Or "". */
gint64 loam_json_int (JsonNode *node, const char *path, gint64 otherwise);
gboolean loam_json_is_true (JsonNode *node, const char *path);
gboolean loam_json_is_object (JsonNode *node);
gboolean loam_json_is (JsonNode *node, const char *path, const char *expected);

guint loam_json_length (JsonNode *array); /* 0 for anything else. */
JsonNode *loam_json_at (JsonNode *array, guint index);

/* Appends a template, in which ' stands for ". Members stay in the order written, which prompt
 * caching depends on.
 *
 *   %s  a string, quoted and made valid UTF-8     %n  a JsonNode
 *   %r  text that is JSON already                 %i  a gint64
 *   %b  a gboolean                                %f  a double, without a point if it is whole
 *   %,  a comma, unless a list has just begun
 *
 * A string that is NULL becomes null, and so does a double that is not finite. */
void loam_json_append (GString *out, const char *template, ...);
char *loam_json_print (JsonNode *node);
