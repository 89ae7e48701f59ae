#include "../support/home.h"
#include "fixture.h"

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  add_dropped_tests ();
  add_export_tests ();
  add_fault_tests ();
  add_file_tests ();
  add_history_tests ();
  add_keeper_tests ();
  add_loader_tests ();
  add_model_tests ();
  add_object_tests ();
  add_past_tests ();
  add_sandbox_tests ();
  add_trash_tests ();
  add_upkeep_tests ();
  return test_run_in_temporary_home ();
}
