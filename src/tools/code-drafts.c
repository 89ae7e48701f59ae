#include "tools/code-drafts.h"

#define RECORD_DRAFT "draft"
#define SEPARATOR ">>"

/* A new class has no name to be its key. */
#define NEW_CLASS "-"

gboolean
loam_code_save_draft (LoamStore *store, const LoamDraft *draft, GError **error)
{
  g_autoptr (GPtrArray) records = loam_record_array_new ();
  g_autofree char *key = g_strjoin (SEPARATOR, *draft->class_name ? draft->class_name : NEW_CLASS,
                                    draft->selector, NULL);
  LoamRecord *record = draft->text != NULL ? loam_record_new (RECORD_DRAFT, key)
                                           : loam_record_new_removed (RECORD_DRAFT, key);

  if (draft->text != NULL) {
    loam_record_set_text (record, "text", draft->text);
    loam_record_set_text (record, "base", draft->base);
  }
  g_ptr_array_add (records, record);
  return loam_store_commit (store, NULL, records, error);
}

GPtrArray *
loam_code_list_drafts (LoamStore *store, GError **error)
{
  g_autoptr (GPtrArray) records = loam_store_read_records (store, RECORD_DRAFT, error);
  GPtrArray *drafts;

  if (records == NULL)
    return NULL;
  drafts = g_ptr_array_new_with_free_func ((GDestroyNotify) loam_draft_free);
  for (guint i = 0; i < records->len; i++) {
    g_auto (GStrv) place = g_strsplit (loam_record_get_key (records->pdata[i]), SEPARATOR, 2);
    const char *text = loam_record_get_text (records->pdata[i], "text");

    if (place[0] != NULL && text != NULL)
      g_ptr_array_add (drafts,
                       loam_draft_new (g_str_equal (place[0], NEW_CLASS) ? "" : place[0], place[1],
                                       text, loam_record_get_text (records->pdata[i], "base")));
  }
  return drafts;
}
