#include "ide/playground.h"

#define TEXT_KEY "playground"
#define VARIABLE_PREFIX "playground."

struct LoamPlayground {
  LoamWorld *world;
  /* As last read. The file is authoritative, since an undo may change it. This copy keeps the
   * variables' values in the heap, so that a process in one stays alive. */
  GPtrArray *settings;
};

LoamPlayground *
loam_playground_new (LoamWorld *world)
{
  LoamPlayground *self = g_new (LoamPlayground, 1);

  *self = (LoamPlayground){ world, loam_record_array_new () };
  return self;
}

void
loam_playground_free (LoamPlayground *self)
{
  g_ptr_array_unref (self->settings);
  g_free (self);
}

static gboolean
read_settings (LoamPlayground *self, GError **error)
{
  GPtrArray *settings =
      loam_store_read_records (loam_world_get_store (self->world), LOAM_RECORD_SETTING, error);

  if (!settings)
    return FALSE;
  g_ptr_array_unref (self->settings);
  self->settings = settings;
  return TRUE;
}

static const LoamRecord *
find_setting (LoamPlayground *self, const char *key)
{
  for (guint i = 0; i < self->settings->len; i++)
    if (g_str_equal (loam_record_get_key (self->settings->pdata[i]), key))
      return self->settings->pdata[i];
  return NULL;
}

/* ---- The text ---- */

char *
loam_playground_load_text (LoamPlayground *self, GError **error)
{
  if (!read_settings (self, error))
    return NULL;

  const LoamRecord *record = find_setting (self, TEXT_KEY);
  const char *text = record ? loam_record_get_text (record, "text") : NULL;

  return g_utf8_make_valid (text ? text : "", -1);
}

gboolean
loam_playground_save_text (LoamPlayground *self, const char *text, GError **error)
{
  g_autoptr (GPtrArray) records = loam_record_array_new ();
  LoamRecord *record = loam_record_new (LOAM_RECORD_SETTING, TEXT_KEY);

  loam_record_set_text (record, "text", text);
  g_ptr_array_add (records, record);
  return loam_store_commit_texts (loam_world_get_store (self->world), records, error);
}

gboolean
loam_playground_append_text (LoamPlayground *self, const char *text, GError **error)
{
  g_autofree char *saved = loam_playground_load_text (self, error);

  if (!saved)
    return FALSE;

  g_autofree char *whole = g_strconcat (saved, *saved != '\0' ? "\n" : "", text, NULL);

  return loam_playground_save_text (self, whole, error);
}

/* ---- Variables ---- */

/* ST_NONE for any other setting, and for one that was edited into something else in an export. */
static StValue
cell_of (const LoamRecord *record)
{
  if (!record || !g_str_has_prefix (loam_record_get_key (record), VARIABLE_PREFIX))
    return ST_NONE;

  StValue cell = loam_record_get_value (record, "cell");

  return cell != ST_NONE && st_kind_of (cell) == ST_KIND_CELL ? cell : ST_NONE;
}

gboolean
loam_playground_declare (LoamPlayground *self, const char *const *names, GError **error)
{
  StVm *vm = loam_world_get_vm (self->world);
  g_autoptr (GPtrArray) records = loam_record_array_new ();

  if (!read_settings (self, error))
    return FALSE;
  for (; *names; names++) {
    g_autofree char *key = g_strconcat (VARIABLE_PREFIX, *names, NULL);

    if (cell_of (find_setting (self, key)) == ST_NONE) {
      LoamRecord *record = loam_record_new (LOAM_RECORD_SETTING, key);

      loam_record_set_value (record, "cell", vm, st_cell_new (vm, ST_NIL));
      g_ptr_array_add (records, record);
    }
  }
  return loam_store_commit (loam_world_get_store (self->world), NULL, records, error);
}

gboolean
loam_playground_remove (LoamPlayground *self, LoamAction *action, const char *name, GError **error)
{
  g_autofree char *key = g_strconcat (VARIABLE_PREFIX, name, NULL);
  g_autoptr (GPtrArray) records = loam_record_array_new ();

  g_ptr_array_add (records, loam_record_new_removed (LOAM_RECORD_SETTING, key));
  return loam_store_commit (loam_world_get_store (self->world), action, records, error);
}

static int
compare_names (gconstpointer a, gconstpointer b)
{
  return strcmp (((const StVariable *) a)->name, ((const StVariable *) b)->name);
}

GArray *
loam_playground_list_variables (LoamPlayground *self, GError **error)
{
  if (!read_settings (self, error))
    return NULL;

  GArray *variables = g_array_new (FALSE, FALSE, sizeof (StVariable));

  for (guint i = 0; i < self->settings->len; i++) {
    const LoamRecord *record = self->settings->pdata[i];
    StValue cell = cell_of (record);

    if (cell != ST_NONE)
      g_array_append_vals (
          variables, &(StVariable){ loam_record_get_key (record) + strlen (VARIABLE_PREFIX), cell },
          1);
  }
  g_array_sort (variables, compare_names);
  return variables;
}
