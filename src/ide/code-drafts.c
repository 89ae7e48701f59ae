#include "ide/code-drafts.h"

#define RECORD_DRAFT "draft"
#define SEPARATOR ">>"

/* A new class has no name to be its key. */
#define NEW_CLASS "-"

/* The debugger's edit is kept apart, since the browser may have one of the same method. */
#define DEBUGGER "debugger"

static char *
key_of (const LoamDraft *draft)
{
  return g_strjoin (SEPARATOR, *draft->class_name ? draft->class_name : NEW_CLASS, draft->selector,
                    NULL);
}

/* Without a text, it takes the draft away. */
static LoamRecord *
add_record (GPtrArray *records, const char *key, const char *text, const char *base)
{
  LoamRecord *record =
      text ? loam_record_new (RECORD_DRAFT, key) : loam_record_new_removed (RECORD_DRAFT, key);

  if (text) {
    loam_record_set_text (record, "text", text);
    loam_record_set_text (record, "base", base);
  }
  g_ptr_array_add (records, record);
  return record;
}

gboolean
loam_code_save_draft (LoamStore *store, const LoamDraft *draft, gboolean is_debuggers,
                      GError **error)
{
  g_autoptr (GPtrArray) records = loam_record_array_new ();
  g_autofree char *place = key_of (draft);
  LoamRecord *record =
      add_record (records, is_debuggers ? DEBUGGER : place, draft->text, draft->base);

  if (is_debuggers && draft->text)
    loam_record_set_text (record, "place", place);
  return loam_store_commit_texts (store, records, error);
}

static const char *
find_field (GPtrArray *records, const char *key, const char *field)
{
  for (guint i = 0; i < records->len; i++)
    if (g_str_equal (loam_record_get_key (records->pdata[i]), key))
      return loam_record_get_text (records->pdata[i], field);
  return NULL;
}

gboolean
loam_code_recover_debugger_draft (LoamStore *store, GError **error)
{
  g_autoptr (GPtrArray) stored = loam_store_read_records (store, RECORD_DRAFT, error);
  const char *place = stored ? find_field (stored, DEBUGGER, "place") : NULL;

  if (!place)
    return stored != NULL;

  g_autoptr (GPtrArray) records = loam_record_array_new ();
  const char *text = find_field (stored, DEBUGGER, "text");
  g_autofree char *both = g_strjoin ("\n\n", text, find_field (stored, place, "text"), NULL);

  add_record (records, place, both, find_field (stored, DEBUGGER, "base"));
  add_record (records, DEBUGGER, NULL, NULL);
  return loam_store_commit_texts (store, records, error);
}

GPtrArray *
loam_code_list_drafts (LoamStore *store, GError **error)
{
  g_autoptr (GPtrArray) records = loam_store_read_records (store, RECORD_DRAFT, error);
  GPtrArray *drafts;

  if (!records)
    return NULL;
  drafts = g_ptr_array_new_with_free_func ((GDestroyNotify) loam_draft_free);
  for (guint i = 0; i < records->len; i++) {
    g_auto (GStrv) place = g_strsplit (loam_record_get_key (records->pdata[i]), SEPARATOR, 2);
    const char *text = loam_record_get_text (records->pdata[i], "text");

    if (place[0] && text && !g_str_equal (place[0], DEBUGGER))
      g_ptr_array_add (drafts,
                       loam_draft_new (g_str_equal (place[0], NEW_CLASS) ? "" : place[0], place[1],
                                       text, loam_record_get_text (records->pdata[i], "base")));
  }
  return drafts;
}
