/* inspect_knowledge: what is on the canvas, a page at a time. */
#include "agent/tools.h"
#include "base/text.h"
#include "loam-ids.h"
#include "view/describe.h"
#include "view/outline.h"
#include "view/views.h"

#include <string.h>

#define LINES_A_PAGE 40
#define BYTES_A_PAGE 12000
#define MAX_CARD_LENGTH 400000 /* When it is read whole, over several pages. */
#define MAX_IDS 50
/* Searching renders cards, and the world's thread does nothing else meanwhile. */
#define SEARCH_TIME (3 * G_TIME_SPAN_SECOND)

typedef struct {
  LoamToolAnswer *answer;
  LoamWorld *world;
  JsonNode *arguments;
  gint64 page; /* From 1. */
} Inspection;

static gboolean
check_page (Inspection *inspection, gint64 n_pages)
{
  if (inspection->page >= 1 && inspection->page <= MAX (n_pages, 1))
    return TRUE;
  return loam_tool_fail (inspection->answer, "“page” must be from 1 to %" G_GINT64_FORMAT ".",
                         MAX (n_pages, 1));
}

static void
end_page (Inspection *inspection, gint64 n_pages)
{
  if (n_pages > 1)
    g_string_append_printf (inspection->answer->text,
                            "Page %" G_GINT64_FORMAT " of %" G_GINT64_FORMAT ".%s\n",
                            inspection->page, n_pages,
                            inspection->page < n_pages ? " Ask for the next with “page”." : "");
}

static void
list_cards (Inspection *inspection, const GArray *cards, gboolean with_contents)
{
  gint64 n_pages = (cards->len + LINES_A_PAGE - 1) / LINES_A_PAGE;

  if (!check_page (inspection, n_pages))
    return;
  for (gint64 i = (inspection->page - 1) * LINES_A_PAGE;
       i < MIN (inspection->page * LINES_A_PAGE, cards->len); i++)
    (with_contents ? loam_describe_card : loam_describe_card_title) (
        inspection->answer->text, inspection->world, g_array_index (cards, gint64, i));
  end_page (inspection, n_pages);
}

static const char *
start_of_page (const GString *text, gint64 page)
{
  const char *at = text->str + MIN ((gsize) (page - 1) * BYTES_A_PAGE, text->len);

  while ((*at & 0xC0) == 0x80)
    at++;
  return at;
}

static void
read_cards (Inspection *inspection, const GArray *cards)
{
  g_autoptr (GString) text = g_string_new (NULL);
  const char *start;
  gint64 n_pages;

  for (guint i = 0; i < cards->len; i++)
    loam_describe_card_fully (text, inspection->world, g_array_index (cards, gint64, i),
                              MAX_CARD_LENGTH / cards->len);
  n_pages = (text->len + BYTES_A_PAGE - 1) / BYTES_A_PAGE;
  if (!check_page (inspection, n_pages))
    return;
  start = start_of_page (text, inspection->page);
  g_string_append_len (inspection->answer->text, start,
                       start_of_page (text, inspection->page + 1) - start);
  if (inspection->page < n_pages)
    g_string_append_c (inspection->answer->text, '\n');
  end_page (inspection, n_pages);
}

static LoamCardKind
kind_of (LoamWorld *world, gint64 card)
{
  LoamCardInfo info = { 0 };

  loam_world_get_card (world, card, &info);
  return info.kind;
}

static void
overview (Inspection *inspection)
{
  g_autoptr (GArray) cards = loam_world_list_cards (inspection->world);
  guint counts[LOAM_CARD_GROUP + 1] = { 0 };

  for (guint i = 0; i < cards->len; i++)
    counts[kind_of (inspection->world, g_array_index (cards, gint64, i))]++;
  g_string_append_printf (inspection->answer->text, "Cards: %u", cards->len);
  for (LoamCardKind kind = 0; kind < G_N_ELEMENTS (counts); kind++) {
    if (counts[kind] > 0)
      g_string_append_printf (inspection->answer->text, ", %s: %u", loam_card_kind_name (kind),
                              counts[kind]);
  }
  g_string_append_c (inspection->answer->text, '\n');
  /* List without contents, so that a model that only asks what is there gets no private data. */
  list_cards (inspection, cards, FALSE);
}

static void
list_facts (Inspection *inspection)
{
  g_autoptr (GArray) facts = loam_world_list_facts (inspection->world);

  g_string_append_printf (inspection->answer->text, "Facts: %u\n", facts->len);
  list_cards (inspection, facts, TRUE);
}

static void
get_fact (Inspection *inspection)
{
  const char *given = loam_json_text (inspection->arguments, "key");
  g_autofree char *wanted = g_strstrip (g_utf8_casefold (given + (*given == '#'), -1));
  g_autoptr (GArray) facts = loam_world_list_facts (inspection->world);
  g_autoptr (GArray) found = loam_ids_new ();

  for (guint i = 0; i < facts->len; i++) {
    g_autofree char *key = loam_fact_key (inspection->world, g_array_index (facts, gint64, i));
    g_autofree char *folded = key ? g_utf8_casefold (key, -1) : NULL;

    if (g_strcmp0 (folded, wanted) == 0)
      g_array_append_val (found, g_array_index (facts, gint64, i));
  }
  if (*wanted == '\0')
    loam_tool_fail (inspection->answer, "get_fact needs “key”.");
  else if (found->len == 0)
    g_string_append (inspection->answer->text,
                     "That fact is unknown. list_facts shows those there are.");
  else
    read_cards (inspection, found);
}

static gboolean
card_matches (LoamWorld *world, gint64 card, const char *query)
{
  g_autoptr (LoamView) view = loam_views_render (loam_views_from_world (world), card);
  g_autofree char *shown = loam_view_to_plain_text (view);
  g_autofree char *title = loam_world_card_title (world, card);
  g_autofree char *description = loam_world_card_description (world, card);
  g_autofree char *all = g_strjoin ("\n", title, description, shown, NULL);

  return loam_text_matches (all, query);
}

/* Newest first, so that the newest cards have been searched if time runs out. */
static void
search (Inspection *inspection)
{
  const char *query = loam_json_text (inspection->arguments, "query");
  g_autoptr (GArray) cards = loam_world_list_cards (inspection->world);
  g_autoptr (GArray) found = loam_ids_new ();
  gint64 deadline = g_get_monotonic_time () + SEARCH_TIME;
  guint left = cards->len;

  if (query[strspn (query, " \t\n")] == '\0') {
    loam_tool_fail (inspection->answer, "search needs “query”.");
    return;
  }
  while (left > 0 && g_get_monotonic_time () < deadline) {
    gint64 card = g_array_index (cards, gint64, --left);

    if (card_matches (inspection->world, card, query))
      g_array_append_val (found, card);
  }
  g_string_append_printf (inspection->answer->text, "Cards with all of those words: %u\n",
                          found->len);
  if (left > 0)
    g_string_append_printf (inspection->answer->text,
                            "Time ran out before the oldest %u were searched.\n", left);
  list_cards (inspection, found, TRUE);
}

/* Models write numbers as numbers, as strings, and as a list inside a string. */
static GArray *
read_numbers (JsonNode *node)
{
  g_autofree char *text = node ? loam_json_print (node) : g_strdup ("");
  GArray *numbers = loam_ids_new ();

  for (char *at = text; *(at += strcspn (at, "0123456789")) != '\0';) {
    gint64 number = g_ascii_strtoll (at > text && at[-1] == '-' ? at - 1 : at, &at, 10);

    g_array_append_val (numbers, number);
    at += *at == '.' ? 1 + strspn (at + 1, "0123456789") : 0;
  }
  return numbers;
}

static void
read_ids (Inspection *inspection)
{
  g_autoptr (GArray) ids = read_numbers (loam_json_get (inspection->arguments, "ids"));

  if (ids->len == 0 || ids->len > MAX_IDS)
    loam_tool_fail (inspection->answer, "read needs “ids”: from 1 to %d card numbers.", MAX_IDS);
  else
    read_cards (inspection, ids);
}

void
loam_inspect_knowledge (LoamToolAnswer *answer, LoamWorld *world, JsonNode *arguments)
{
  g_autoptr (GArray) page = read_numbers (loam_json_get (arguments, "page"));
  Inspection inspection = { answer, world, arguments, 1 };

  if (page->len > 0)
    inspection.page = g_array_index (page, gint64, 0);
  if (loam_json_is (arguments, "action", "overview"))
    overview (&inspection);
  else if (loam_json_is (arguments, "action", "list_facts"))
    list_facts (&inspection);
  else if (loam_json_is (arguments, "action", "get_fact"))
    get_fact (&inspection);
  else if (loam_json_is (arguments, "action", "search"))
    search (&inspection);
  else
    read_ids (&inspection);
}
