/* A temporary home for a test in C. G_TEST_OPTION_ISOLATE_DIRS would do, but it leaks on purpose.
 */
#pragma once

#include <glib/gstdio.h>

static inline void
test_remove_tree (const char *path)
{
  g_autoptr (GDir) dir = g_dir_open (path, 0, NULL);

  for (const char *name; dir && (name = g_dir_read_name (dir));) {
    g_autofree char *child = g_build_filename (path, name, NULL);

    test_remove_tree (child);
  }
  g_remove (path);
}

/* In place of g_test_run(), and before anything has asked for a folder of the user's. */
static inline int
test_run_in_temporary_home (void)
{
  static const char *const variables[] = { "XDG_CACHE_HOME", "XDG_CONFIG_HOME", "XDG_DATA_HOME",
                                           "XDG_STATE_HOME" };
  g_autofree char *home = g_dir_make_tmp ("loam-test-XXXXXX", NULL);

  g_setenv ("HOME", home, TRUE);
  for (guint i = 0; i < G_N_ELEMENTS (variables); i++)
    g_unsetenv (variables[i]);
  g_assert_cmpstr (g_get_home_dir (), ==, home);

  int status = g_test_run ();

  test_remove_tree (home);
  return status;
}
