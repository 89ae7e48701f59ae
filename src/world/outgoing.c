#include "world/outgoing.h"

#include "code/mentions.h"
#include "loam-listing.h"
#include "store/card-file.h"
#include "store/holders.h"
#include "world/blanks.h"
#include "world/groups.h"
#include "world/trust.h"

#include <glib/gi18n.h>

struct LoamOutgoing {
  LoamWorld *world;
  StVm *vm;
  GHashTable *chosen; /* The ids of the cards that the user named. */
  GArray *roots;      /* Of gint64: those, and with data the facts that they need. */
  LoamExportContents contents;
  GArray *holders; /* Of gint64: cards with data among that. NULL unless some cards go with data. */
  Blanks *blanks;  /* NULL with data. */
  GPtrArray *listing;
};

void
loam_outgoing_free (LoamOutgoing *self)
{
  g_hash_table_unref (self->chosen);
  g_array_unref (self->roots);
  loam_export_contents_clear (&self->contents);
  g_clear_pointer (&self->holders, g_array_unref);
  g_clear_pointer (&self->blanks, blanks_free);
  g_ptr_array_unref (self->listing);
  g_free (self);
}

static LoamExportScope
scope_of (LoamOutgoing *self)
{
  if (self->blanks)
    return (LoamExportScope){ .classes = blanks_get_classes (self->blanks) };
  return (LoamExportScope){ (guint64 *) (gpointer) self->roots->data, self->roots->len };
}

/* ---- What they need ---- */

/* Of gint64: the facts that the code reads. */
static GArray *
list_needed_facts (LoamOutgoing *self, const LoamMentions *mentions)
{
  g_autoptr (GArray) ids = loam_world_list_facts (self->world);
  GArray *needed = loam_ids_new ();

  for (guint i = 0; i < ids->len; i++) {
    gint64 fact = g_array_index (ids, gint64, i);
    g_autofree char *key = loam_fact_key (self->world, fact);
    g_autofree char *folded = loam_fold_key (key ? key : "");

    if (key && !loam_world_card_waits (self->world, fact)
        && (g_hash_table_contains (mentions->read_keys, folded)
            || (mentions->computes_keys && g_hash_table_contains (mentions->literals, folded))))
      g_array_append_val (needed, fact);
  }
  return needed;
}

static gboolean
add_facts (LoamOutgoing *self, GArray *facts, GHashTable *added)
{
  guint before = self->roots->len;

  for (guint i = 0; i < facts->len; i++)
    if (loam_id_set_add (added, g_array_index (facts, gint64, i)))
      g_array_append_val (self->roots, g_array_index (facts, gint64, i));
  return self->roots->len > before;
}

/* What code names may bring more code, so this goes on until nothing is added. */
static gboolean
gather (LoamOutgoing *self, GError **error)
{
  g_autoptr (GHashTable) added = g_hash_table_new (NULL, NULL);

  for (gboolean grew = TRUE; grew;) {
    LoamExportScope scope = scope_of (self);
    g_autoptr (LoamMentions) mentions = loam_mentions_new ();

    loam_export_contents_clear (&self->contents);
    if (!loam_store_list_export (loam_world_get_store (self->world), &scope, &self->contents,
                                 error))
      return FALSE;
    if (self->roots->len == 0)
      break;
    for (guint i = 0; i < self->contents.sources->len; i++)
      loam_mentions_scan (mentions, self->contents.sources->pdata[i]);

    g_autoptr (GArray) facts = list_needed_facts (self, mentions);

    grew = self->blanks ? blanks_follow_code (self->blanks, mentions, facts)
                        : add_facts (self, facts, added);
  }
  return TRUE;
}

static GArray *
get_cards (LoamOutgoing *self)
{
  return self->blanks ? blanks_get_cards (self->blanks) : self->contents.cards;
}

/* The recipient would take untrusted code for the user's own. */
static gboolean
require_all_trusted (LoamOutgoing *self, GError **error)
{
  GArray *cards = get_cards (self);

  for (guint i = 0; i < cards->len; i++)
    if (!loam_world_require_trust (self->world, g_array_index (cards, gint64, i), error))
      return FALSE;
  for (guint i = 0; i < self->contents.classes->len; i++) {
    const StClass *klass = st_vm_find_class (self->vm, self->contents.classes->pdata[i]);

    if (klass && loam_world_class_waits (self->world, klass))
      return loam_fail (
          error, LOAM_WORLD_ERROR, LOAM_WORLD_ERROR_FAILED,
          _ ("These cards use the class %s, which was imported and waits for your trust. "
             "Trust it first."),
          st_class_name (klass));
  }
  return TRUE;
}

/* ---- The listing ---- */

static void
list_names (LoamOutgoing *self, const char *heading, GPtrArray *names)
{
  for (guint i = 0; i < names->len; i++)
    loam_listing_add (self->listing, heading, names->pdata[i]);
}

static void
list_card (LoamOutgoing *self, const char *heading, gint64 id, gboolean describes)
{
  loam_world_begin_trial (self->world);

  g_autofree char *text = describes ? loam_world_card_description (self->world, id)
                                    : loam_world_card_title (self->world, id);

  loam_world_end_trial (self->world);
  loam_listing_add (self->listing, heading, text);
}

typedef enum { CHOSEN, REACHED, FACT } Reason;

static Reason
reason_for (LoamOutgoing *self, const LoamCardInfo *card)
{
  if (card->kind == LOAM_CARD_FACT)
    return FACT;
  return self->roots->len == 0 || loam_id_set_has (self->chosen, card->id) ? CHOSEN : REACHED;
}

static void
list_cards (LoamOutgoing *self, Reason reason, const char *heading)
{
  GArray *cards = get_cards (self);
  LoamCardInfo card;

  for (guint i = 0; i < cards->len; i++)
    if (loam_world_get_card (self->world, g_array_index (cards, gint64, i), &card)
        && reason_for (self, &card) == reason)
      list_card (self, heading, card.id, reason == FACT);
}

/* A file that was chosen in a form or a record goes by its name, since it may be private. */
static void
list_unsummoned_card (LoamOutgoing *self, StValue card)
{
  g_autofree char *file_name =
      st_is_kind_of (self->vm, card, st_vm_find_kernel_class (self->vm, "AgentFile"))
          ? st_string_dup (st_object_slot_named (self->vm, card, "name"))
          : NULL;

  if (file_name)
    loam_listing_add (self->listing, _ ("Files"), file_name);
  else
    loam_listing_add (self->listing, _ ("Cards that are off the canvas, with all their data"),
                      st_class_name (st_class_of (self->vm, card)));
}

static void
list_unsummoned_cards (LoamOutgoing *self)
{
  const StClass *card_class = st_vm_find_kernel_class (self->vm, "AgentCard");

  for (guint i = 0; i < self->contents.objects->len; i++) {
    StValue object =
        st_vm_object_with_id (self->vm, g_array_index (self->contents.objects, gint64, i));

    if (object != ST_NONE && st_is_kind_of (self->vm, object, card_class)
        && loam_world_find_card (self->world, object) == 0)
      list_unsummoned_card (self, object);
  }
}

/* A card may hold another's list, or a part of it, without holding that card. */
static void
list_holders (LoamOutgoing *self)
{
  g_autoptr (GHashTable) leaving = g_hash_table_new (NULL, NULL);

  loam_id_set_add_all (leaving, self->contents.cards);
  for (guint i = 0; self->holders && i < self->holders->len; i++) {
    gint64 id = g_array_index (self->holders, gint64, i);

    if (!loam_id_set_has (leaving, id) && loam_world_get_card (self->world, id, NULL))
      list_card (self, _ ("Other cards whose data is partly or wholly included"), id, FALSE);
  }
}

static void
list_all (LoamOutgoing *self)
{
  if (self->blanks) {
    list_cards (self, CHOSEN, _ ("Cards, without their data"));
    list_cards (self, REACHED, _ ("Linked cards, without their data"));
    blanks_list (self->blanks, self->listing);
  } else {
    list_cards (self, CHOSEN, _ ("Cards, with all their data"));
    list_cards (self, REACHED, _ ("Linked cards, with all their data"));
    list_holders (self);
    list_unsummoned_cards (self);
    list_cards (self, FACT, _ ("Facts, with their earlier values"));
    list_names (self, _ ("Variables, with their values"), self->contents.variables);
  }
  list_names (self, _ ("Code"), self->contents.classes);
  list_names (self, _ ("Code"), self->contents.extensions);
  if (self->contents.links_to_deleted)
    loam_listing_add (self->listing, _ ("Left out"), _ ("Deleted cards, and the links to them"));
  if (self->contents.has_drafts)
    loam_listing_add (self->listing, _ ("Code"), _ ("The playground and unsaved edits"));
}

/* ---- All of it ---- */

static gboolean
choose (LoamOutgoing *self, GArray *cards, gboolean with_data, GError **error)
{
  for (guint i = 0; i < cards->len; i++)
    if (!loam_world_require_card (self->world, g_array_index (cards, gint64, i), NULL, error))
      return FALSE;

  g_autoptr (GArray) all = loam_world_with_members (self->world, cards);

  g_array_append_vals (self->roots, all->data, all->len);
  loam_id_set_add_all (self->chosen, all);
  if (!with_data)
    self->blanks = blanks_new (self->world, all);
  return TRUE;
}

LoamOutgoing *
loam_outgoing_new (LoamWorld *world, GArray *cards, gboolean with_data, GError **error)
{
  g_autoptr (LoamOutgoing) self = g_new0 (LoamOutgoing, 1);

  self->world = world;
  self->vm = loam_world_get_vm (world);
  self->chosen = g_hash_table_new (NULL, NULL);
  self->roots = loam_ids_new ();
  self->listing = loam_listing_new ();
  if (!choose (self, cards, with_data, error) || !gather (self, error)
      || (cards->len > 0 && !require_all_trusted (self, error)))
    return NULL;
  if (!with_data && self->contents.classes->len == 0) {
    g_set_error_literal (
        error, LOAM_WORLD_ERROR, LOAM_WORLD_ERROR_ONLY_DATA,
        _ ("This has no code of its own, so it can only be shared with its data."));
    return NULL;
  }
  if (with_data && cards->len > 0) {
    self->holders =
        loam_store_list_holders (loam_world_get_store (world), self->contents.objects, error);
    if (!self->holders)
      return NULL;
  }
  list_all (self);
  return g_steal_pointer (&self);
}

GPtrArray *
loam_outgoing_get_listing (LoamOutgoing *self)
{
  return self->listing;
}

gboolean
loam_outgoing_export (LoamOutgoing *self, const char *folder, GError **error)
{
  LoamExportScope scope = scope_of (self);

  g_return_val_if_fail (!self->blanks, FALSE);

  return loam_store_export (loam_world_get_store (self->world), folder, scope.cards, scope.n_cards,
                            error);
}

gboolean
loam_outgoing_share (LoamOutgoing *self, const char *path, GError **error)
{
  LoamExportScope scope = scope_of (self);
  g_autoptr (GTree) files = loam_store_lay_out (loam_world_get_store (self->world), &scope, error);

  if (!files)
    return FALSE;
  if (self->blanks)
    blanks_write (self->blanks, files);
  return loam_card_file_write (path, files, error);
}
