#include "world/import-survey.h"

#include "code/mentions.h"
#include "store/arrow-keys.h"
#include "world/trust-private.h"
#include "world/walk.h"

#include <glib/gi18n.h>

/* Keeps the record small. Code that names this many might as well name any. */
#define MAX_NAMED 100

/* Kernel objects can run code without holding any, as a MessageSend does. These cannot. */
static const char *const plain_classes[] = {
  "AgentFact",
  "AgentFactVersion",
  "AgentFile",
  "AgentGroup",
  "AgentNote",
  "AgentSystemMessage",
  "AgentTable",
  "AgentTableColumn",
  "Array",
  "Association",
  "ByteArray",
  "ByteString",
  "Date",
  "DateAndTime",
  "Dictionary",
  "Duration",
  "Fraction",
  "OrderedCollection",
  "Point",
  "OrderedDictionary",
  "ScaledDecimal",
  "Set",
  "Time",
  "WideString",
  NULL,
};

typedef struct {
  LoamWorld *world;
  GHashTable *plain; /* Objects that are known to reach only plain data. */
  GHashTable *other; /* Those that may reach more. */
  gboolean is_plain;
  GPtrArray *cards; /* The ids of those that wait, as text. */
} Survey;

/* ---- Which cards wait ---- */

static gboolean
check_plain (StValue value, gpointer data)
{
  Survey *survey = data;
  const StClass *klass = st_class_of (survey->world->vm, value);

  if (loam_id_set_has (survey->plain, value))
    return FALSE;
  survey->is_plain = survey->is_plain && st_class_is_kernel (klass)
                     && g_strv_contains (plain_classes, st_class_name (klass))
                     && !loam_id_set_has (survey->other, value);
  return survey->is_plain;
}

/* The walk stops at the first non-plain object, so everything seen up to then counts as possibly
 * not plain. */
static gboolean
is_plain (Survey *survey, StValue root)
{
  g_autoptr (GHashTable) seen = g_hash_table_new (NULL, NULL);
  GHashTableIter iter;
  gpointer value;

  survey->is_plain = TRUE;
  walk_from (survey->world->vm, root, seen, check_plain, survey);
  g_hash_table_iter_init (&iter, seen);
  while (g_hash_table_iter_next (&iter, &value, NULL))
    g_hash_table_add (survey->is_plain ? survey->plain : survey->other, value);
  return survey->is_plain;
}

static gboolean
makes_card_wait (Survey *survey, const LoamRecord *record)
{
  /* Any other kind of record, such as a timer, can start code. */
  static const char *const still_kinds[] = { LOAM_RECORD_CARD, "cardState", LOAM_RECORD_ARROW,
                                             NULL };

  return !g_strv_contains (still_kinds, loam_record_get_kind (record))
         || !is_plain (survey, loam_record_get_value (record, "object"))
         || !is_plain (survey, loam_record_get_value (record, "loads"));
}

static GHashTable *
find_waiting_cards (LoamWorld *world, GPtrArray *records)
{
  g_autoptr (GHashTable) plain = g_hash_table_new (NULL, NULL);
  g_autoptr (GHashTable) other = g_hash_table_new (NULL, NULL);
  Survey survey = { world, plain, other };
  GHashTable *cards = loam_text_table_new ();

  for (guint i = 0; i < records->len; i++) {
    const char *key = loam_record_get_key (records->pdata[i]);

    if (g_ascii_isdigit (*key) && makes_card_wait (&survey, records->pdata[i]))
      g_hash_table_add (cards, g_strndup (key, strcspn (key, "/")));
  }
  return cards;
}

/* ---- What its code names ---- */

static void
find_hosts (GHashTable *hosts, const GRegex *pattern, const char *text)
{
  g_autoptr (GMatchInfo) match = NULL;

  for (g_regex_match (pattern, text, 0, &match); g_match_info_matches (match);
       g_match_info_next (match, NULL)) {
    g_autofree char *authority = g_match_info_fetch (match, 1);
    const char *host = strrchr (authority, '@') ? strrchr (authority, '@') + 1 : authority;

    if (*host != '\0')
      g_hash_table_add (hosts, g_ascii_strdown (host, -1));
  }
}

static GHashTable *
list_hosts (const LoamImportReport *report, const LoamMentions *mentions)
{
  g_autoptr (GRegex) pattern = g_regex_new ("(?:https?://|\\bhost: *')([^/?#'\"\\s]+)",
                                            G_REGEX_CASELESS | G_REGEX_RAW, 0, NULL);
  GHashTable *hosts = loam_text_table_new ();

  for (guint i = 0; i < report->sources->len; i++)
    find_hosts (hosts, pattern, report->sources->pdata[i]);
  for (guint i = 0; i < report->addresses->len; i++)
    find_hosts (hosts, pattern, report->addresses->pdata[i]);
  if (g_hash_table_size (hosts) == 0
      && (g_hash_table_contains (mentions->names, "ZnClient")
          || g_hash_table_contains (mentions->names, "ZnEasy")))
    g_hash_table_add (hosts, g_strdup (_ ("any that it works out")));
  return hosts;
}

static void
copy_into (gpointer item, gpointer unused, gpointer set)
{
  g_hash_table_add (set, g_strdup (item));
}

static GHashTable *
list_facts (const LoamMentions *mentions)
{
  GHashTable *facts = loam_text_table_new ();

  g_hash_table_foreach (mentions->read_keys, copy_into, facts);
  g_hash_table_foreach (mentions->written_keys, copy_into, facts);
  if (mentions->computes_keys || g_hash_table_contains (mentions->listed, "AgentFact"))
    g_hash_table_add (facts, g_strdup (_ ("all facts")));
  return facts;
}

static gboolean
names_card (LoamWorld *world, const LoamMentions *mentions, GHashTable *in_globals,
            const Card *card)
{
  StValue object = st_root_get (card->object);
  g_autofree char *id = g_strdup_printf ("%" G_GINT64_FORMAT, card->id);

  for (const StClass *klass = st_class_of (world->vm, object); klass;
       klass = st_class_superclass (klass))
    if (g_hash_table_contains (st_class_is_kernel (klass) ? mentions->listed : mentions->names,
                               st_class_name (klass)))
      return card_kind (world->vm, card) != LOAM_CARD_FACT;
  return g_hash_table_contains (mentions->ids, id) || loam_id_set_has (in_globals, object);
}

static gboolean
asks_for_all_cards (const LoamImportReport *report, const LoamMentions *mentions)
{
  g_autoptr (GRegex) pattern = g_regex_new ("\\bcards\\b", G_REGEX_RAW, 0, NULL);

  for (guint i = 0; i < report->sources->len; i++)
    if (strstr (report->sources->pdata[i], "AgentCanvas")
        && g_regex_match (pattern, report->sources->pdata[i], 0, NULL))
      return TRUE;
  return g_hash_table_contains (mentions->listed, "AgentCard");
}

/* The user's cards, by their classes: a title would have to run code. */
static GHashTable *
list_cards (LoamWorld *world, const LoamImportReport *report, const LoamMentions *mentions)
{
  g_autoptr (GArray) ids = canvas_list (world->canvas, NULL);
  g_autoptr (GPtrArray) globals = st_vm_list_globals (world->vm);
  g_autoptr (GHashTable) in_globals = g_hash_table_new (NULL, NULL);
  GHashTable *cards = loam_text_table_new ();

  if (asks_for_all_cards (report, mentions)) {
    g_hash_table_add (cards, g_strdup (_ ("all cards")));
    return cards;
  }
  for (guint i = 0; i < globals->len; i++)
    if (g_hash_table_contains (mentions->names, globals->pdata[i]))
      loam_id_set_add (in_globals, st_variable_get (world->vm, NULL, globals->pdata[i]));
  for (guint i = 0; i < ids->len; i++) {
    const Card *card = canvas_lookup (world->canvas, g_array_index (ids, gint64, i));

    if (names_card (world, mentions, in_globals, card))
      g_hash_table_add (cards, loam_world_card_default_title (world, card->id));
  }
  return cards;
}

/* ---- The record ---- */

static void
set_list (LoamRecord *record, const char *field, GHashTable *set, guint most)
{
  g_autoptr (GList) items = g_list_sort (g_hash_table_get_keys (set), (GCompareFunc) strcmp);
  g_autoptr (GString) text = g_string_new (NULL);
  const GList *each = items;

  for (guint count = 0; each && count < most; each = each->next, count++)
    g_string_append_printf (text, "%s%s", count > 0 ? "\n" : "", (const char *) each->data);
  if (each)
    g_string_append (text, "\n…");

  g_autofree char *valid = g_utf8_make_valid (text->str, -1);

  loam_record_set_text (record, field, items ? valid : NULL);
}

static void
set_reach (LoamRecord *record, LoamWorld *world, const LoamImportReport *report)
{
  g_autoptr (LoamMentions) mentions = loam_mentions_new ();

  for (guint i = 0; i < report->sources->len; i++) {
    g_autofree char *source = g_utf8_make_valid (report->sources->pdata[i], -1);

    loam_mentions_scan (mentions, source);
  }

  g_autoptr (GHashTable) hosts = list_hosts (report, mentions);
  g_autoptr (GHashTable) facts = list_facts (mentions);
  g_autoptr (GHashTable) cards = list_cards (world, report, mentions);

  set_list (record, TRUST_HOSTS, hosts, MAX_NAMED);
  set_list (record, TRUST_FACTS, facts, MAX_NAMED);
  set_list (record, TRUST_OTHER_CARDS, cards, MAX_NAMED);
}

LoamRecord *
import_survey (LoamWorld *world, const char *name, GPtrArray *records,
               const LoamImportReport *report)
{
  g_autoptr (GHashTable) cards = find_waiting_cards (world, records);

  if (g_hash_table_size (cards) == 0 && g_hash_table_size (report->code) == 0)
    return NULL;

  g_autofree char *uuid = g_uuid_string_random ();
  g_autofree char *key = g_strconcat ("import-", uuid, NULL);
  LoamRecord *record = loam_record_new (LOAM_RECORD_UNTRUSTED, key);

  loam_record_set_text (record, TRUST_NAME, name);
  set_list (record, TRUST_CARDS, cards, G_MAXUINT);
  set_list (record, TRUST_CODE, report->code, G_MAXUINT);
  set_reach (record, world, report);
  return record;
}
