#include "base/archive-library.h"

#include <dlfcn.h>

static gpointer
load (gpointer unused)
{
  static LoamArchiveLibrary lib;
  void *handle = dlopen (LOAM_ARCHIVE_LIBRARY, RTLD_LAZY | RTLD_LOCAL);

#define LOOK_UP(name)                                                                              \
  if (handle && !(lib.name = dlsym (handle, "archive_" #name)))                                    \
    handle = NULL;
  LOAM_ARCHIVE_FUNCTIONS (LOOK_UP)
  return handle ? &lib : NULL;
}

const LoamArchiveLibrary *
loam_archive_library (void)
{
  static GOnce once = G_ONCE_INIT;

  return g_once (&once, load, NULL);
}
