#include "world/push-log.h"

/* Each field of the record is one GVariant, in its text form. */
#define PUSHES_TYPE "a(xdddd)"
#define IDS_TYPE "ax"

PushLog *
push_log_new (void)
{
  PushLog log = { g_array_new (FALSE, FALSE, sizeof (Push)),
                  { g_hash_table_new (NULL, NULL), g_hash_table_new (NULL, NULL) },
                  g_hash_table_new (NULL, NULL) };

  return g_memdup2 (&log, sizeof log);
}

void
push_log_free (PushLog *log)
{
  g_array_unref (log->pushes);
  g_hash_table_unref (log->overlaps.on_cards);
  g_hash_table_unref (log->overlaps.on_backdrops);
  g_hash_table_unref (log->resized);
  g_free (log);
}

gboolean
push_log_is_empty (const PushLog *log)
{
  return log->pushes->len == 0 && g_hash_table_size (log->resized) == 0
         && g_hash_table_size (log->overlaps.on_cards) == 0
         && g_hash_table_size (log->overlaps.on_backdrops) == 0;
}

void
push_log_add (PushLog *log, const GArray *pushes)
{
  g_autoptr (GHashTable) positions = g_hash_table_new (NULL, NULL);

  for (guint i = 0; i < log->pushes->len; i++)
    g_hash_table_insert (positions, GSIZE_TO_POINTER (g_array_index (log->pushes, Push, i).card),
                         GUINT_TO_POINTER (i + 1));
  for (guint i = 0; i < pushes->len; i++) {
    const Push *push = &g_array_index (pushes, Push, i);
    guint position =
        GPOINTER_TO_UINT (g_hash_table_lookup (positions, GSIZE_TO_POINTER (push->card)));
    Push *known = position > 0 ? &g_array_index (log->pushes, Push, position - 1) : NULL;

    if (!known)
      g_array_append_vals (log->pushes, push, 1);
    else if (known->to.x == push->from.x && known->to.y == push->from.y)
      known->to = push->to;
    else
      *known = *push;
  }
}

/* ---- In the file ---- */

static char *
key_of (guint64 action)
{
  return g_strdup_printf ("%" G_GUINT64_FORMAT, action);
}

static GVariant *
parse_field (const LoamRecord *record, const char *field, const char *type)
{
  const char *text = loam_record_get_text (record, field);

  return text ? g_variant_parse (G_VARIANT_TYPE (type), text, NULL, NULL, NULL) : NULL;
}

static void
read_ids (const LoamRecord *record, const char *field, GHashTable *set)
{
  g_autoptr (GVariant) ids = parse_field (record, field, IDS_TYPE);
  gint64 id;

  for (gsize i = 0; ids && i < g_variant_n_children (ids); i++) {
    g_variant_get_child (ids, i, "x", &id);
    loam_id_set_add (set, id);
  }
}

gboolean
push_log_read (PushLog *log, LoamStore *store, guint64 action)
{
  g_autofree char *key = key_of (action);
  g_autoptr (LoamRecord) record = loam_store_read_record (store, LOAM_RECORD_PUSHES, key, NULL);

  if (!record)
    return FALSE;

  g_autoptr (GVariant) moves = parse_field (record, "pushes", PUSHES_TYPE);
  g_autoptr (GArray) pushes = g_array_new (FALSE, FALSE, sizeof (Push));
  Push push;

  for (gsize i = 0; moves && i < g_variant_n_children (moves); i++) {
    g_variant_get_child (moves, i, "(xdddd)", &push.card, &push.from.x, &push.from.y, &push.to.x,
                         &push.to.y);
    if (ABS (push.from.x) <= CARD_POSITION_MAX && ABS (push.from.y) <= CARD_POSITION_MAX)
      g_array_append_val (pushes, push);
  }
  push_log_add (log, pushes);
  read_ids (record, "resized", log->resized);
  read_ids (record, "onCards", log->overlaps.on_cards);
  read_ids (record, "onBackdrops", log->overlaps.on_backdrops);
  return TRUE;
}

static void
set_field (LoamRecord *record, const char *field, GVariantBuilder *builder)
{
  g_autoptr (GVariant) value = g_variant_ref_sink (g_variant_builder_end (builder));
  g_autofree char *text = g_variant_print (value, FALSE);

  loam_record_set_text (record, field, text);
}

static void
write_ids (LoamRecord *record, const char *field, GHashTable *set)
{
  g_autoptr (GArray) ids = loam_id_set_list (set);
  GVariantBuilder builder;

  g_variant_builder_init (&builder, G_VARIANT_TYPE (IDS_TYPE));
  for (guint i = 0; i < ids->len; i++)
    g_variant_builder_add (&builder, "x", g_array_index (ids, gint64, i));
  set_field (record, field, &builder);
}

LoamRecord *
push_log_to_record (const PushLog *log, guint64 action)
{
  g_autofree char *key = key_of (action);

  if (!log || push_log_is_empty (log))
    return loam_record_new_removed (LOAM_RECORD_PUSHES, key);

  LoamRecord *record = loam_record_new (LOAM_RECORD_PUSHES, key);
  GVariantBuilder builder;

  g_variant_builder_init (&builder, G_VARIANT_TYPE (PUSHES_TYPE));
  for (guint i = 0; i < log->pushes->len; i++) {
    const Push *push = &g_array_index (log->pushes, Push, i);

    g_variant_builder_add (&builder, "(xdddd)", push->card, push->from.x, push->from.y, push->to.x,
                           push->to.y);
  }
  set_field (record, "pushes", &builder);
  write_ids (record, "resized", log->resized);
  write_ids (record, "onCards", log->overlaps.on_cards);
  write_ids (record, "onBackdrops", log->overlaps.on_backdrops);
  return record;
}
