/* loam search. */
#include "commands/invocation.h"
#include "loam-query.h"
#include "search/matching.h"

#define MAX_TITLE_CHARS 40

static void
append_match (GString *out, const LoamIndexEntry *entry, GStrv words, gboolean as_json)
{
  g_autofree char *excerpt = loam_entry_get_excerpt (entry, words);

  if (as_json) {
    loam_json_append (out, ",{'id':%i,'title':%s,'excerpt':%s}", entry->card, entry->title,
                      excerpt);
    return;
  }

  g_autofree char *title = loam_text_shorten_line (entry->title, MAX_TITLE_CHARS);
  gboolean says_more = !g_str_equal (title, excerpt);

  g_string_append_printf (out, "%4" G_GINT64_FORMAT "  %s%s%s\n", entry->card, title,
                          says_more ? ": " : "", says_more ? excerpt : "");
}

typedef struct {
  LoamInvocation *invocation;
  GStrv words;
  gboolean as_json;
  GString *by_title, *others;
} Search;

static void
consider (gpointer item, gpointer data)
{
  const LoamIndexEntry *entry = item;
  Search *search = data;

  if (loam_entry_matches (entry, search->words))
    append_match (loam_entry_title_matches (entry, search->words) ? search->by_title
                                                                  : search->others,
                  entry, search->words, search->as_json);
  else if (entry->body.is_partial)
    loam_invocation_tell (search->invocation,
                          "warning: card %" G_GINT64_FORMAT
                          " fails or takes too long to show, so not all of it was searched.",
                          entry->card);
}

static void
finish (Search *finished, gboolean is_whole)
{
  g_autofree Search *search = finished;
  LoamInvocation *invocation = search->invocation;
  g_autoptr (GString) all = g_string_append (search->by_title, search->others->str);

  g_string_free (search->others, TRUE);
  g_strfreev (search->words);
  if (!is_whole) {
    loam_invocation_refuse (invocation, LOAM_EXIT_FAILED, "The search was stopped.");
    return;
  }
  if (search->as_json)
    loam_invocation_print (invocation, "[%s]\n", all->str + MIN (all->len, 1));
  else
    loam_invocation_print (invocation, "%s", all->str);
  loam_invocation_finish (invocation, LOAM_EXIT_DONE);
}

/* A card may have gone while the index was being read. */
static void
on_index_read (GPtrArray *entries, gpointer data)
{
  LoamWorld *world = ((Search *) data)->invocation->runtime->world;

  for (guint i = 0; entries && i < entries->len; i++)
    if (loam_world_get_card (world, ((LoamIndexEntry *) entries->pdata[i])->card, NULL))
      consider (entries->pdata[i], data);
  finish (data, entries != NULL);
}

static void
run_search (LoamInvocation *invocation)
{
  LoamRuntime *runtime = invocation->runtime;
  g_auto (GStrv) words = loam_query_parse (loam_arguments_get (invocation->arguments, "TEXT"));

  if (!words[0]) {
    loam_invocation_refuse (invocation, LOAM_EXIT_USAGE, "TEXT is empty. Give the words to find.");
    return;
  }

  Search *search = g_new (Search, 1);

  *search = (Search){ invocation, g_steal_pointer (&words),
                      loam_arguments_has (invocation->arguments, "--json"), g_string_new (NULL),
                      g_string_new (NULL) };
  if (runtime->index) {
    loam_index_read (runtime->index, on_index_read, search);
  } else {
    loam_index_scan (runtime->world, invocation->cancellable, consider, search);
    finish (search, !g_cancellable_is_cancelled (invocation->cancellable));
  }
}

const LoamCommand loam_search_command = {
  "search",
  "List the cards that hold some text",
  (const LoamParameter[]){
      { "--json", LOAM_VALUE_NONE, NULL, "As a JSON array" },
      { "TEXT", LOAM_VALUE_TEXT, NULL, "The words to find, in any case and order" },
      { NULL },
  },
  LOAM_ACCESS_READ,
  run_search,
};
