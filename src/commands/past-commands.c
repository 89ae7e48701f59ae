/* restore and trash. */
#include "arrange/lost-sources.h"
#include "commands/invocation.h"
#include "world/restore.h"

#define MAX_TITLE_CHARS 30
#define MAX_DESCRIPTION_CHARS 100

static void
report_card (LoamInvocation *invocation, gint64 id, const char *note, const GError *error)
{
  if (id != 0)
    loam_invocation_print (invocation, "%" G_GINT64_FORMAT "\n", id);
  if (id != 0 && note)
    loam_invocation_tell (invocation, "%s", note);
  loam_invocation_end (invocation, error);
}

static void
run_restore (LoamInvocation *invocation)
{
  g_autoptr (LoamAction) action = loam_action_new (invocation->actor, "");
  g_autoptr (GError) error = NULL;
  g_autofree char *note = NULL;
  gint64 id = loam_world_restore_card (
      invocation->runtime->world, action, loam_arguments_get_number (invocation->arguments, "ID"),
      loam_arguments_get_number (invocation->arguments, "ACTION"), FALSE, &note, &error);

  report_card (invocation, id, note, error);
}

const LoamCommand loam_restore_command = {
  "restore",
  "Put a copy of a card as it once was beside it, and print the copy's id",
  (const LoamParameter[]){
      { "ID", LOAM_VALUE_NUMBER, NULL, "The card, which may have been deleted since" },
      { "ACTION", LOAM_VALUE_NUMBER, NULL, "As it was just before this row of “loam history”" },
      { NULL },
  },
  LOAM_ACCESS_WRITE,
  run_restore,
  .needs_world = TRUE,
};

/* ---- trash ---- */

static void
print_item (LoamInvocation *invocation, const LoamTrashItem *item)
{
  g_autofree char *time = loam_format_local_time (item->time, "%F %T");
  g_autofree char *title = loam_text_shorten_line (item->title, MAX_TITLE_CHARS);
  g_autofree char *description = loam_text_shorten_line (item->description, MAX_DESCRIPTION_CHARS);
  gboolean says_more = !g_str_equal (item->title, item->description);

  loam_invocation_print (invocation, "%4" G_GINT64_FORMAT "  %s  %-10s %s%s%s\n", item->card, time,
                         loam_card_kind_name (item->kind), title, says_more ? ": " : "",
                         says_more ? description : "");
}

static void
print_items_as_json (LoamInvocation *invocation, GPtrArray *items)
{
  g_autoptr (GString) out = g_string_new ("[");

  for (guint i = 0; i < items->len; i++) {
    const LoamTrashItem *item = items->pdata[i];
    g_autofree char *time = loam_format_local_time (item->time, "%FT%T%:z");

    loam_json_append (out, "%,{'id':%i,'time':%s,'kind':%s,'title':%s,'description':%s}",
                      item->card, time, loam_card_kind_name (item->kind), item->title,
                      item->description);
  }
  loam_invocation_print (invocation, "%s]\n", out->str);
}

static void
list_trash (LoamInvocation *invocation)
{
  g_autoptr (GError) error = NULL;
  g_autoptr (GPtrArray) items = loam_world_list_trash (invocation->runtime->world, NULL, &error);
  gboolean as_json = loam_arguments_has (invocation->arguments, "--json");

  if (items && as_json)
    print_items_as_json (invocation, items);
  for (guint i = 0; items && !as_json && i < items->len; i++)
    print_item (invocation, items->pdata[i]);
  loam_invocation_end (invocation, error);
}

static void
put_back (LoamInvocation *invocation)
{
  g_autoptr (LoamAction) action = loam_action_new (invocation->actor, "");
  g_autoptr (GError) error = NULL;
  g_autofree char *note = NULL;
  gint64 id = loam_world_put_back (invocation->runtime->world, action,
                                   loam_arguments_get_number (invocation->arguments, "ID"), FALSE,
                                   &note, &error);

  report_card (invocation, id, note, error);
}

static void
empty_trash (LoamInvocation *invocation)
{
  g_autoptr (LoamAction) action = loam_action_new (invocation->actor, "");
  g_autoptr (GError) error = NULL;
  int count = loam_world_empty_trash (invocation->runtime->world, action, &error);

  /* No window may look at the cards that were still read before history has dropped them. */
  if (count > 0)
    g_array_unref (loam_find_lost_sources (invocation->runtime->world));
  if (count >= 0)
    loam_invocation_print (invocation, "Removed %d card%s from the Trash.\n", count,
                           count == 1 ? "" : "s");
  loam_invocation_end (invocation, error);
}

static void
show_trashed (LoamInvocation *invocation)
{
  loam_show_past_card (invocation, 0);
}

typedef struct {
  const char *name;
  gboolean takes_card;
  LoamAccess access;
  void (*run) (LoamInvocation *invocation);
} Verb;

static const Verb verbs[] = {
  { "list", FALSE, LOAM_ACCESS_READ, list_trash },
  { "show", TRUE, LOAM_ACCESS_READ, show_trashed },
  { "restore", TRUE, LOAM_ACCESS_WRITE, put_back },
  { "empty", FALSE, LOAM_ACCESS_WRITE, empty_trash },
};

/* NULL if the operands make no sense. */
static const Verb *
find_verb (const LoamArguments *arguments)
{
  const char *name = loam_arguments_get (arguments, "ACTION");

  for (gsize i = 0; i < G_N_ELEMENTS (verbs); i++)
    if (g_str_equal (verbs[i].name, name ? name : "list")
        && verbs[i].takes_card == loam_arguments_has (arguments, "ID"))
      return &verbs[i];
  return NULL;
}

static LoamAccess
choose_access (const LoamArguments *arguments)
{
  return find_verb (arguments) ? find_verb (arguments)->access : LOAM_ACCESS_NONE;
}

static void
run_trash (LoamInvocation *invocation)
{
  const Verb *verb = find_verb (invocation->arguments);

  if (verb)
    verb->run (invocation);
  else
    loam_invocation_refuse (invocation, LOAM_EXIT_USAGE,
                            "trash takes list, show ID, restore ID or empty.");
}

const LoamCommand loam_trash_command = {
  "trash",
  "List deleted cards, look at one, put it back, or empty the Trash",
  (const LoamParameter[]){
      { "--json", LOAM_VALUE_NONE, NULL, "For list and show: as JSON" },
      { "ACTION", LOAM_VALUE_TEXT, NULL, "list (the default), show, restore or empty",
        LOAM_PARAMETER_OPTIONAL },
      { "ID", LOAM_VALUE_NUMBER, NULL, "For show and restore: the card", LOAM_PARAMETER_OPTIONAL },
      { NULL },
  },
  LOAM_ACCESS_READ,
  run_trash,
  choose_access,
  .needs_world = TRUE,
};
