#include "fixture.h"

int
main (int argc, char **argv)
{
  /* G_TEST_OPTION_ISOLATE_DIRS would do this, but leaks. */
  g_autofree char *home = g_dir_make_tmp ("loam-test-XXXXXX", NULL);
  g_setenv ("HOME", home, TRUE);
  g_unsetenv ("XDG_DATA_HOME");
  g_test_init (&argc, &argv, NULL);
  add_export_tests ();
  add_fault_tests ();
  add_file_tests ();
  add_history_tests ();
  add_loader_tests ();
  add_model_tests ();
  add_object_tests ();
  add_upkeep_tests ();
  int status = g_test_run ();
  remove_folder (home);
  return status;
}
