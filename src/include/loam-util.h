/* Small things that GLib 2.74 lacks. */
#pragma once

#include <glib.h>

/* Each takes the arguments of g_set_error(), for a function that then returns FALSE or NULL. */
#define loam_fail(...) (g_set_error (__VA_ARGS__), FALSE)
#define loam_fail_null(...) (g_set_error (__VA_ARGS__), NULL)

/* An array of structs that own something. The function clears one of them. */
static inline GArray *
loam_array_new (guint element_size, GDestroyNotify clear)
{
  GArray *array = g_array_new (FALSE, FALSE, element_size);

  g_array_set_clear_func (array, clear);
  return array;
}

/* A set of strings, which it owns. It can also map them to values that it does not own. */
static inline GHashTable *
loam_text_table_new (void)
{
  return g_hash_table_new_full (g_str_hash, g_str_equal, g_free, NULL);
}

/* For containers of GStrings. */
static inline void
loam_string_free (gpointer string)
{
  g_string_free (string, TRUE);
}

/* Replaces an owned string with another, which it takes, or with NULL. */
static inline void
loam_take_string (char **string, char *value)
{
  g_free (*string);
  *string = value;
}

static inline void
loam_set_string (char **string, const char *value)
{
  loam_take_string (string, g_strdup (value));
}
