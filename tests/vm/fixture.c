#include "fixture.h"

#include <string.h>

extern const guint8 st_kernel[];

static void
write_transcript (const char *text, gsize length, gpointer data)
{
  g_string_append_len (((Fixture *) data)->transcript, text, (gssize) length);
}

static void
set_up (Fixture *self, gconstpointer data)
{
  StVmOptions options = *(const StVmOptions *) data;

  options.kernel = st_kernel;
  options.data = self;
  options.transcript = write_transcript;
  self->transcript = g_string_new (NULL);
  self->vm = st_vm_new (&options);
}

static void
tear_down (Fixture *self, gconstpointer data)
{
  st_vm_free (self->vm);
  g_string_free (self->transcript, TRUE);
}

void
fixture_add (const char *path, FixtureFunc test)
{
  static const StVmOptions plain = { 0 }, stressed = { .stress = TRUE };
  g_autofree char *stressed_path = g_strconcat ("/stressed", path, NULL);

  g_test_add (path, Fixture, &plain, set_up, test, tear_down);
  g_test_add (stressed_path, Fixture, &stressed, set_up, test, tear_down);
}

void
fixture_add_limited (const char *path, FixtureFunc test)
{
  static const StVmOptions limited = { .heap_limit = 64 << 20 };
  g_test_add (path, Fixture, &limited, set_up, test, tear_down);
}

StProcess *
fixture_run (Fixture *self, const char *code, gint64 time_limit)
{
  g_autoptr (GError) error = NULL;
  StProcess *process = st_process_new_evaluation (self->vm, code, NULL, &error);

  g_assert_no_error (error);
  while (st_vm_next_ready (self->vm))
    st_process_run (st_vm_next_ready (self->vm), time_limit);
  return process;
}

StValue
fixture_evaluate (Fixture *self, const char *code)
{
  g_autoptr (StProcess) process = fixture_run (self, code, 0);
  const StFailure *failure = st_process_get_failure (process);

  if (failure)
    g_error ("%s: %s: %s", code, failure->class_name, failure->message);
  g_assert_cmpint (st_process_get_state (process), ==, ST_PROCESS_FINISHED);
  return st_process_get_result (process);
}

char *
fixture_print (Fixture *self, const char *code)
{
  g_autofree char *printing = g_strdup_printf ("[ %s ] value fullPrintString", code);
  return st_string_dup (fixture_evaluate (self, printing));
}

void
fixture_load (Fixture *self, const char *tonel)
{
  g_autoptr (GError) error = NULL;
  g_autoptr (StLoadReport) report =
      st_vm_load (self->vm, &(StSource){ NULL, tonel, strlen (tonel) }, 1, ST_LOAD_RELAXED, &error);
  g_assert_no_error (error);
}

static void
give_ids (Fixture *self, StValue value, GHashTable *seen)
{
  if (value == ST_NONE || st_kind_of (value) < ST_KIND_OBJECT
      || !g_hash_table_add (seen, (gpointer) value))
    return;
  if (st_object_id (value) == 0)
    st_object_set_id (self->vm, value, ++self->last_id);
  for (guint i = 0; i < st_class_n_slots (st_class_of (self->vm, value)); i++)
    give_ids (self, st_object_slot (self->vm, value, i), seen);
  for (gsize i = 0; i < st_object_n_elements (value); i++)
    give_ids (self, st_object_element (value, i), seen);
  for (guint i = 0; st_kind_of (value) == ST_KIND_BLOCK && i < st_block_n_captures (value); i++)
    give_ids (self, st_block_capture (value, i), seen);
}

void
fixture_commit (Fixture *self)
{
  g_autoptr (GPtrArray) names = st_vm_list_globals (self->vm);
  g_autoptr (GHashTable) seen = g_hash_table_new (NULL, NULL);

  for (guint i = 0; i < names->len; i++)
    give_ids (self, st_variable_get (self->vm, NULL, names->pdata[i]), seen);
  st_write_log_clear (self->vm);
}
