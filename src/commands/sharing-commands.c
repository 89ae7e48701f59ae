/* export, share, import and trust. */
#include "commands/invocation.h"
#include "loam-listing.h"
#include "world/import.h"
#include "world/outgoing.h"
#include "world/trust.h"

#define DRY_RUN                                                                                    \
  {                                                                                                \
    "--dry-run", LOAM_VALUE_NONE, NULL, "Only list what would leave"                               \
  }

static void
print_listing (LoamInvocation *invocation, GPtrArray *listing)
{
  g_autofree char *text = loam_listing_to_text (listing);

  loam_invocation_print (invocation, "%s", text);
}

/* ---- export and share ---- */

static void
list_and_write (LoamInvocation *invocation, gboolean with_data, const char *parameter,
                gboolean (*write) (LoamOutgoing *outgoing, const char *path, GError **error))
{
  g_autofree char *path = loam_arguments_get_path (invocation->arguments, parameter);
  g_autoptr (GArray) cards = loam_arguments_get_numbers (invocation->arguments, "ID");
  g_autoptr (GError) error = NULL;
  g_autoptr (LoamOutgoing) outgoing =
      loam_outgoing_new (invocation->runtime->world, cards, with_data, &error);

  if (g_error_matches (error, LOAM_WORLD_ERROR, LOAM_WORLD_ERROR_ONLY_DATA))
    g_prefix_error_literal (&error, "Use --with-data. ");
  if (outgoing)
    print_listing (invocation, loam_outgoing_get_listing (outgoing));
  if (outgoing && !loam_arguments_has (invocation->arguments, "--dry-run"))
    write (outgoing, path, &error);
  loam_invocation_end (invocation, error);
}

static void
run_export (LoamInvocation *invocation)
{
  list_and_write (invocation, TRUE, "FOLDER", loam_outgoing_export);
}

const LoamCommand loam_export_command = {
  "export",
  "Write the world as Tonel and sorted JSON",
  (const LoamParameter[]){
      DRY_RUN,
      { "FOLDER", LOAM_VALUE_PATH, NULL, "A new or empty folder, or an earlier export" },
      { NULL },
  },
  LOAM_ACCESS_READ,
  run_export,
};

static void
run_share (LoamInvocation *invocation)
{
  list_and_write (invocation, loam_arguments_has (invocation->arguments, "--with-data"), "FILE",
                  loam_outgoing_share);
}

const LoamCommand loam_share_command = {
  "share",
  "Write a card's code as one file, and list what is in it",
  (const LoamParameter[]){
      { "--with-data", LOAM_VALUE_NONE, NULL,
        "Include what it holds, and the facts that it reads" },
      DRY_RUN,
      { "ID", LOAM_VALUE_NUMBER, NULL, "The card or group, as “loam cards” lists it" },
      { "FILE", LOAM_VALUE_PATH, NULL, "The file to write, such as budget.loamcard" },
      { NULL },
  },
  LOAM_ACCESS_READ,
  run_share,
};

/* ---- import and trust ---- */

/* The first of the cards that waits with that import or, for NULL, with any; or 0. */
static gint64
find_waiting_card (LoamWorld *world, GArray *cards, const char *key)
{
  for (guint i = 0; i < cards->len; i++) {
    const char *own = loam_world_find_waiting_import (world, g_array_index (cards, gint64, i));

    if (own && (!key || g_str_equal (own, key)))
      return g_array_index (cards, gint64, i);
  }
  return 0;
}

static void
print_waiting (LoamInvocation *invocation, const char *key)
{
  LoamWorld *world = invocation->runtime->world;
  g_autoptr (GArray) cards = loam_world_list_cards (world);
  gint64 card = find_waiting_card (world, cards, key);
  g_autofree char *name = loam_text_shorten_line (loam_world_get_import_name (world, key), 80);
  g_autofree char *which = card != 0 ? g_strdup_printf ("%" G_GINT64_FORMAT, card) : NULL;
  GPtrArray *reach = loam_world_get_import_reach (world, key);

  loam_invocation_print (invocation,
                         "The code of “%s” waits for trust. “loam trust %s” lets it run, and read "
                         "and change this world.%s\n",
                         name, which ? which : "--all", reach->len > 0 ? " It names:" : "");
  print_listing (invocation, reach);
}

static void
print_all_waiting (LoamInvocation *invocation, GPtrArray *except)
{
  g_autoptr (GPtrArray) keys = loam_world_list_waiting_imports (invocation->runtime->world);

  for (guint i = 0; i < keys->len; i++)
    if (!except || !g_ptr_array_find_with_equal_func (except, keys->pdata[i], g_str_equal, NULL))
      print_waiting (invocation, keys->pdata[i]);
}

static GPtrArray *
dup_waiting_keys (LoamWorld *world)
{
  g_autoptr (GPtrArray) keys = loam_world_list_waiting_imports (world);
  GPtrArray *copies = g_ptr_array_new_with_free_func (g_free);

  for (guint i = 0; i < keys->len; i++)
    g_ptr_array_add (copies, g_strdup (keys->pdata[i]));
  return copies;
}

static void
run_import (LoamInvocation *invocation)
{
  LoamWorld *world = invocation->runtime->world;
  g_autofree char *path = loam_arguments_get_path (invocation->arguments, "PATH");
  gboolean trusts = loam_arguments_has (invocation->arguments, "--trust");
  g_autoptr (GPtrArray) waited = dup_waiting_keys (world);
  g_auto (LoamImported) imported = { 0 };
  g_autoptr (GError) error = NULL;

  if (!loam_world_import (world, invocation->actor, path,
                          trusts ? LOAM_IMPORT_TRUSTED : LOAM_IMPORT_DEFAULT, &imported, &error)) {
    loam_invocation_end (invocation, error);
    return;
  }

  g_autoptr (GPtrArray) problems = loam_store_take_problems (loam_world_get_store (world));

  loam_invocation_tell_all (invocation, "warning: ", problems);
  loam_invocation_tell_all (invocation, "warning: ", imported.notes);
  loam_invocation_print (invocation, "Imported %u card%s.\n", imported.cards->len,
                         imported.cards->len == 1 ? "" : "s");
  print_all_waiting (invocation, waited);
  if (imported.asker != 0)
    loam_invocation_print (invocation,
                           "Card %" G_GINT64_FORMAT " asks for facts that this world lacks.\n",
                           imported.asker);
  loam_invocation_finish (invocation, LOAM_EXIT_DONE);
}

const LoamCommand loam_import_command = {
  "import",
  "Add an export or a .loamcard file, as one action",
  (const LoamParameter[]){
      { "--trust", LOAM_VALUE_NONE, NULL, "Let its code run at once" },
      { "PATH", LOAM_VALUE_PATH, NULL, "What “loam export” or “loam share” wrote" },
      { NULL },
  },
  LOAM_ACCESS_WRITE,
  run_import,
};

static gboolean
trust (LoamInvocation *invocation, const char *key, GError **error)
{
  LoamWorld *world = invocation->runtime->world;
  g_autofree char *name = loam_text_shorten_line (loam_world_get_import_name (world, key), 80);
  g_autoptr (LoamAction) action = loam_world_new_trust_action (world, invocation->actor, key);

  if (!loam_world_trust (world, action, key, error))
    return FALSE;
  loam_invocation_print (invocation, "Trusted “%s”.\n", name);
  return TRUE;
}

static gboolean
trust_card (LoamInvocation *invocation, gint64 id, GError **error)
{
  LoamWorld *world = invocation->runtime->world;

  if (!loam_world_require_card (world, id, NULL, error))
    return FALSE;
  if (loam_world_card_waits (world, id))
    return trust (invocation, loam_world_find_waiting_import (world, id), error);
  loam_invocation_print (invocation, "Card %" G_GINT64_FORMAT " does not wait for trust.\n", id);
  return TRUE;
}

static void
run_trust (LoamInvocation *invocation)
{
  g_autoptr (GPtrArray) keys = dup_waiting_keys (invocation->runtime->world);
  gint64 id = loam_arguments_get_number (invocation->arguments, "ID");
  g_autoptr (GError) error = NULL;

  if (id != 0)
    trust_card (invocation, id, &error);
  else if (keys->len == 0)
    loam_invocation_print (invocation, "Nothing waits for trust.\n");
  else if (!loam_arguments_has (invocation->arguments, "--all"))
    print_all_waiting (invocation, NULL);
  else
    for (guint i = 0; i < keys->len && trust (invocation, keys->pdata[i], &error); i++)
      continue;
  loam_invocation_end (invocation, error);
}

static LoamAccess
choose_trust_access (const LoamArguments *arguments)
{
  return loam_arguments_has (arguments, "ID") || loam_arguments_has (arguments, "--all")
             ? LOAM_ACCESS_WRITE
             : LOAM_ACCESS_READ;
}

const LoamCommand loam_trust_command = {
  "trust",
  "Let imported code run, or list what waits",
  (const LoamParameter[]){
      { "--all", LOAM_VALUE_NONE, NULL, "Without an ID: trust every import that waits" },
      { "ID", LOAM_VALUE_NUMBER, NULL, "Trust the import that this card came with",
        LOAM_PARAMETER_OPTIONAL },
      { NULL },
  },
  LOAM_ACCESS_WRITE,
  run_trust,
  choose_trust_access,
  .needs_world = TRUE,
};
