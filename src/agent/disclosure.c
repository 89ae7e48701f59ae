#include "agent/disclosure.h"

#include "agent/naming.h"
#include "code/index.h"
#include "store/history.h"

/* A name that fits more cards than this tells little about any one of them. */
#define MAX_NAMED 20

struct LoamDisclosure {
  LoamWorld *world;
  const GArray *earlier;
  LoamNaming *naming;
  GHashTable *levels; /* By card id. */
};

static gboolean
is_fact_or_note (const LoamCardInfo *info)
{
  return info->kind == LOAM_CARD_FACT || info->kind == LOAM_CARD_NOTE;
}

LoamDisclosureLevel
loam_disclosure_of_card (const LoamDisclosure *disclosure, gint64 card)
{
  return GPOINTER_TO_UINT (g_hash_table_lookup (disclosure->levels, &card));
}

static void
disclose (LoamDisclosure *disclosure, gint64 card, LoamDisclosureLevel level)
{
  if (level > loam_disclosure_of_card (disclosure, card))
    g_hash_table_insert (disclosure->levels, g_memdup2 (&card, sizeof card),
                         GUINT_TO_POINTER (level));
}

/* ---- Cards that the request names ---- */

/* Every message has the title "Loam", and a kernel class's name is that of a kind of card. */
static gboolean
is_named (const LoamDisclosure *disclosure, const LoamCardInfo *info, gboolean may_run_code)
{
  const StClass *klass = st_class_of (loam_world_get_vm (disclosure->world), info->object);
  g_autofree char *title = NULL;

  if (loam_naming_has_id (disclosure->naming, info->id)
      || (!st_class_is_kernel (klass)
          && loam_naming_has_name (disclosure->naming, st_class_name (klass))))
    return TRUE;
  if (info->kind == LOAM_CARD_MESSAGE || !may_run_code)
    return FALSE;
  title = loam_world_card_title (disclosure->world, info->id);
  return loam_naming_has_name (disclosure->naming, title);
}

static void
disclose_named (LoamDisclosure *disclosure, gint64 deadline)
{
  g_autoptr (GArray) cards = loam_world_list_cards (disclosure->world);
  guint n_named = 0;

  for (guint i = cards->len; i-- > 0 && n_named < MAX_NAMED;) {
    LoamCardInfo info;

    if (loam_world_get_card (disclosure->world, g_array_index (cards, gint64, i), &info)
        && !is_fact_or_note (&info)
        && is_named (disclosure, &info, g_get_monotonic_time () < deadline)) {
      disclose (disclosure, info.id, LOAM_DISCLOSE_CONTENTS);
      n_named++;
    }
  }
}

/* ---- Cards that the last requests touched ---- */

static gboolean
sends (StVm *vm, StClass *klass, const char *selector)
{
  for (; klass && !st_class_is_kernel (klass); klass = st_class_superclass (klass)) {
    g_autoptr (GPtrArray) methods = st_class_list_methods (vm, klass);

    for (guint i = 0; i < methods->len; i++)
      if (loam_index_find_use (vm, methods->pdata[i], selector, LOAM_USE (ST_REFERENCE_SEND)) > 0)
        return TRUE;
  }
  return FALSE;
}

/* A model that has not seen the class may repeat a getter that is there already. */
static gboolean
is_for_reading (StVm *vm, const StMember *member)
{
  StClass *above = st_class_superclass (member->klass);
  const StMethod *method = st_class_method (vm, member->klass, member->name);

  return method && !(above && st_class_lookup (vm, above, member->name))
         && (g_regex_match_simple ("^\\s*(\\w+)\\s*\\^\\s*\\1[.\\s]*$", st_method_source (method),
                                   0, 0)
             || !sends (vm, member->klass, member->name));
}

gboolean
loam_load_only_reads (StVm *vm, const StLoadReport *report, StClass *klass)
{
  gboolean has_any = FALSE;

  for (guint i = 0; i < report->added_slots->len; i++)
    if (st_class_instance_side (g_array_index (report->added_slots, StMember, i).klass) == klass)
      return FALSE;
  for (guint i = 0; i < report->methods->len; i++) {
    const StMember *member = &g_array_index (report->methods, StMember, i);

    if (st_class_instance_side (member->klass) != klass)
      continue;
    if (!is_for_reading (vm, member))
      return FALSE;
    has_any = TRUE;
  }
  return has_any;
}

/* Card 0 stands for the whole world. */
static gboolean
has_changed_since (LoamWorld *world, gint64 card, guint64 action)
{
  LoamHistoryFilter filter = { .card = card, .limit = 1, .with_automatic = TRUE };
  g_autoptr (GPtrArray) newest = loam_history_list (loam_world_get_store (world), &filter, NULL);

  return !newest || (newest->len > 0 && ((LoamHistoryEntry *) newest->pdata[0])->id > action);
}

/* A card that has changed since discloses only its source, unless the new request refers back: a
 * diary that the last request made may hold a week of entries by now. Answers whether it found any
 * card. */
static gboolean
disclose_touched (LoamDisclosure *disclosure, const LoamLoggedRequest *request)
{
  LoamWorld *world = disclosure->world;
  gboolean is_wanted = loam_naming_refers_back (disclosure->naming)
                       || !has_changed_since (world, 0, request->action);
  gboolean found = FALSE;

  for (guint i = 0; i < request->cards->len; i++) {
    LoamCardInfo info;

    if (!loam_world_get_card (world, g_array_index (request->cards, gint64, i), &info)
        || is_fact_or_note (&info))
      continue;
    found = TRUE;
    disclose (disclosure, info.id,
              is_wanted || !has_changed_since (world, info.id, request->action)
                  ? LOAM_DISCLOSE_CONTENTS
                  : LOAM_DISCLOSE_SOURCE);
  }
  return found;
}

LoamDisclosure *
loam_disclosure_new (LoamWorld *world, const char *request, const GArray *earlier, gint64 deadline)
{
  LoamDisclosure *disclosure = g_new (LoamDisclosure, 1);

  *disclosure =
      (LoamDisclosure){ world, earlier, loam_naming_new (request),
                        g_hash_table_new_full (g_int64_hash, g_int64_equal, g_free, NULL) };
  disclose_named (disclosure, deadline);
  /* "Make it bigger" may mean a card from before a question that changed nothing. */
  for (guint age = 0; age < earlier->len; age++)
    if (disclose_touched (disclosure, &g_array_index (earlier, LoamLoggedRequest, age))
        || !loam_naming_refers_back (disclosure->naming))
      break;
  return disclosure;
}

void
loam_disclosure_free (LoamDisclosure *disclosure)
{
  loam_naming_free (disclosure->naming);
  g_hash_table_unref (disclosure->levels);
  g_free (disclosure);
}

/* ---- The words of earlier requests ---- */

/* A request that filled a card, such as "add to my diary that…", is as private as the card. */
gboolean
loam_disclosure_has_words (const LoamDisclosure *disclosure, guint age)
{
  const LoamLoggedRequest *request = &g_array_index (disclosure->earlier, LoamLoggedRequest, age);
  gboolean refers_back = loam_naming_refers_back (disclosure->naming);

  if (age == 0 && refers_back)
    return TRUE;
  for (guint i = 0; i < request->cards->len; i++) {
    LoamCardInfo info;

    if (!loam_world_get_card (disclosure->world, g_array_index (request->cards, gint64, i), &info))
      return FALSE;
    if (is_fact_or_note (&info)
            ? age > 0 && !(refers_back && info.id == request->note)
            : loam_disclosure_of_card (disclosure, info.id) != LOAM_DISCLOSE_CONTENTS)
      return FALSE;
  }
  return age == 0 || request->cards->len > 0;
}

/* An answer can quote any card that the model read on the way. */
gboolean
loam_disclosure_has_answer (const LoamDisclosure *disclosure, guint age)
{
  return age == 0 && g_array_index (disclosure->earlier, LoamLoggedRequest, 0).note == 0
         && loam_naming_refers_back (disclosure->naming);
}
