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

static void
run_search (LoamInvocation *invocation)
{
  LoamWorld *world = invocation->runtime->world;
  g_auto (GStrv) words = loam_query_parse (loam_arguments_get (invocation->arguments, "TEXT"));
  gboolean as_json = loam_arguments_has (invocation->arguments, "--json");
  g_autoptr (GArray) ids = loam_world_list_cards (world);
  g_autoptr (GHashTable) stuck_classes = g_hash_table_new (NULL, NULL);
  g_autoptr (GString) by_title = g_string_new (NULL);
  g_autoptr (GString) others = g_string_new (NULL);

  if (!words[0]) {
    loam_invocation_refuse (invocation, LOAM_EXIT_USAGE, "TEXT is empty. Give the words to find.");
    return;
  }
  for (guint i = 0; i < ids->len && !g_cancellable_is_cancelled (invocation->cancellable); i++) {
    g_auto (LoamIndexEntry) entry;

    loam_index_entry_read (&entry, world, g_array_index (ids, gint64, i), stuck_classes);
    if (loam_entry_matches (&entry, words))
      append_match (loam_entry_title_matches (&entry, words) ? by_title : others, &entry, words,
                    as_json);
    else if (entry.body.is_partial)
      loam_invocation_tell (invocation,
                            "warning: card %" G_GINT64_FORMAT
                            " fails or takes too long to show, so not all of it was searched.",
                            entry.card);
  }
  if (g_cancellable_is_cancelled (invocation->cancellable)) {
    loam_invocation_refuse (invocation, LOAM_EXIT_FAILED, "The search was stopped.");
    return;
  }

  g_string_append (by_title, others->str);
  if (as_json)
    loam_invocation_print (invocation, "[%s]\n", by_title->str + MIN (by_title->len, 1));
  else
    loam_invocation_print (invocation, "%s", by_title->str);
  loam_invocation_finish (invocation, LOAM_EXIT_DONE);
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
