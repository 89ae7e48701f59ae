/* Libraries that are loaded at first use, because linking them would slow every start.
 *
 * Their headers are used as usual, and their functions are called through a table:
 *
 *   #define FUNCTIONS(X) X (archive_read_new) X (archive_read_free)
 *   LOAM_DEFINE_LIBRARY (lib, "libarchive.so.13", FUNCTIONS)
 *   ...
 *     if (lib_load ())
 *       archive = lib.archive_read_new ();
 *
 * The library is looked for where a linked one would be, and is never unloaded. A function may also
 * be of a library that this one links. Any thread may load it. */
#pragma once

#include <dlfcn.h>
#include <glib.h>

#define LOAM_LIBRARY_MEMBER(name) typeof (name) *name;
#define LOAM_LIBRARY_LOOK_UP(name)                                                                 \
  if (handle && !(table->name = dlsym (handle, #name)))                                            \
    handle = NULL;

/* Defines the table, and TABLE_load(), which answers whether all the functions were found. */
#define LOAM_DEFINE_LIBRARY(TABLE, file_name, FUNCTIONS)                                           \
  static struct {                                                                                  \
    FUNCTIONS (LOAM_LIBRARY_MEMBER)                                                                \
  } TABLE;                                                                                         \
  static gpointer TABLE##_open (gpointer data)                                                     \
  {                                                                                                \
    typeof (TABLE) *table = data;                                                                  \
    void *handle = dlopen (file_name, RTLD_LAZY | RTLD_LOCAL);                                     \
                                                                                                   \
    FUNCTIONS (LOAM_LIBRARY_LOOK_UP)                                                               \
    return handle;                                                                                 \
  }                                                                                                \
  static gboolean TABLE##_load (void)                                                              \
  {                                                                                                \
    static GOnce once = G_ONCE_INIT;                                                               \
                                                                                                   \
    return g_once (&once, TABLE##_open, &(TABLE)) != NULL;                                         \
  }
