/* history, undo and redo. */
#include "commands/invocation.h"
#include "world/edits.h"

#define MAX_SUMMARY_CHARS 100
#define MAX_LISTED_CONFLICTS 20

static void
print_entries (LoamInvocation *invocation, GPtrArray *entries)
{
  for (guint i = 0; i < entries->len; i++) {
    const LoamHistoryEntry *entry = entries->pdata[i];
    g_autofree char *time = loam_format_local_time (entry->time, "%F %T");
    g_autofree char *summary = loam_text_shorten_line (entry->summary, MAX_SUMMARY_CHARS);

    loam_invocation_print (invocation, "%4" G_GUINT64_FORMAT "  %s  %-8s %s%s%s\n", entry->id, time,
                           entry->actor, summary, entry->undone ? " (undone)" : "",
                           entry->has_outside_effect ? " (had an outside effect)" : "");
  }
}

static void
print_entries_as_json (LoamInvocation *invocation, GPtrArray *entries)
{
  g_autoptr (GString) out = g_string_new ("[");

  for (guint i = 0; i < entries->len; i++) {
    const LoamHistoryEntry *entry = entries->pdata[i];
    g_autofree char *time = loam_format_local_time (entry->time, "%FT%T%:z");

    loam_json_append (out, "%,{'id':%i,'time':%s,'actor':%s,'summary':%s,", (gint64) entry->id,
                      time, entry->actor, entry->summary);
    if (entry->code)
      loam_json_append (out, "'code':%s,", entry->code);
    loam_json_append (out, "'undone':%b,'outside_effect':%b,'cards':[", entry->undone,
                      entry->has_outside_effect);
    for (guint j = 0; entry->cards && j < entry->cards->len; j++)
      loam_json_append (out, "%,%i", g_array_index (entry->cards, gint64, j));
    loam_json_append (out, "]}");
  }
  loam_invocation_print (invocation, "%s]\n", out->str);
}

static void
run_history (LoamInvocation *invocation)
{
  g_autoptr (GError) error = NULL;
  gboolean as_json = loam_arguments_has (invocation->arguments, "--json");
  LoamHistoryFilter filter = {
    .with_automatic = as_json || loam_arguments_has (invocation->arguments, "--all"),
    .with_cards = as_json,
  };
  g_autoptr (GPtrArray) entries =
      loam_history_list (loam_world_get_store (invocation->runtime->world), &filter, &error);

  if (entries && as_json)
    print_entries_as_json (invocation, entries);
  else if (entries)
    print_entries (invocation, entries);
  loam_invocation_end (invocation, error);
}

const LoamCommand loam_history_command = {
  "history",
  "List the world's actions, newest first",
  (const LoamParameter[]){
      { "--all", LOAM_VALUE_NONE, NULL, "Also what cards changed by themselves" },
      { "--json", LOAM_VALUE_NONE, NULL, "All of them, as a JSON array" },
      { NULL },
  },
  LOAM_ACCESS_READ,
  run_history,
};

/* Undoing an undo redoes, and may first undo what is in the way, so each entry has its own verb. */
static void
report (LoamInvocation *invocation, const LoamUndo *undo)
{
  g_autoptr (GPtrArray) problems =
      loam_store_take_problems (loam_world_get_store (invocation->runtime->world));

  for (guint i = 0; i < undo->entries->len; i++) {
    const LoamHistoryEntry *entry = undo->entries->pdata[i];
    g_autofree char *summary = loam_text_shorten_line (entry->summary, MAX_SUMMARY_CHARS);
    const char *verb = entry->undone ? "Undid" : "Redid";

    loam_invocation_print (invocation, "%s %" G_GUINT64_FORMAT ": %s\n", verb, entry->id, summary);
    if (entry->has_outside_effect)
      loam_invocation_tell (invocation, "warning: what it did outside the world stays as it is.");
  }
  loam_invocation_tell_all (invocation, "warning: ", problems);
  loam_invocation_finish (invocation, LOAM_EXIT_DONE);
}

/* The message names the rows, and this adds the numbers by which a command names them. */
static void
refuse_for_conflicts (LoamInvocation *invocation, const LoamUndo *undo, const GError *error)
{
  g_autoptr (GString) later = g_string_new (NULL);
  gint64 asked = loam_arguments_get_number (invocation->arguments, "ID");

  for (guint i = 0; i < MIN (undo->conflicts->len, MAX_LISTED_CONFLICTS); i++) {
    const LoamHistoryEntry *entry = undo->conflicts->pdata[i];
    g_autofree char *summary = loam_text_shorten_line (entry->summary, MAX_SUMMARY_CHARS);

    g_string_append_printf (later, "%4" G_GUINT64_FORMAT "  %s\n", entry->id, summary);
  }
  loam_invocation_refuse (invocation, LOAM_EXIT_FAILED,
                          "%s\n%sTo undo those too: loam undo --with-later %" G_GINT64_FORMAT,
                          error->message, later->str, asked != 0 ? asked : undo->refused);
}

static void
run_undo (LoamInvocation *invocation)
{
  g_auto (LoamUndo) undo = { 0 };
  g_autoptr (GError) error = NULL;
  gboolean with_later = loam_arguments_has (invocation->arguments, "--with-later");

  if (loam_world_undo (invocation->runtime->world,
                       loam_arguments_get_number (invocation->arguments, "ID"), with_later, &undo,
                       &error)) {
    report (invocation, &undo);
  } else if (undo.refused != 0 && !with_later) {
    refuse_for_conflicts (invocation, &undo, error);
  } else {
    loam_invocation_end (invocation, error);
  }
}

const LoamCommand loam_undo_command = {
  "undo",
  "Take back an action, code and state together",
  (const LoamParameter[]){
      { "--with-later", LOAM_VALUE_NONE, NULL, "Also undo later actions that stand in the way" },
      { "ID", LOAM_VALUE_NUMBER, NULL, "The action; else the newest not by a routine or a card",
        LOAM_PARAMETER_OPTIONAL },
      { NULL },
  },
  LOAM_ACCESS_WRITE,
  run_undo,
  .needs_world = TRUE,
};

static void
run_redo (LoamInvocation *invocation)
{
  g_auto (LoamUndo) undo = { 0 };
  g_autoptr (GError) error = NULL;

  if (loam_world_redo (invocation->runtime->world, &undo, &error))
    report (invocation, &undo);
  else
    loam_invocation_end (invocation, error);
}

const LoamCommand loam_redo_command = {
  "redo", "Reverse the newest undo", NULL, LOAM_ACCESS_WRITE, run_redo, .needs_world = TRUE,
};
