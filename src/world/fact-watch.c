#include "world/fact-watch.h"

#include "world/removal-notices.h"
#include "world/titles.h"
#include "world/walk.h"
#include "world/world-private.h"

#include <glib/gi18n.h>

/* A longer value is not quoted in a notice. */
#define MAX_QUOTE_LENGTH 60

/* A fact as the last saved turn left it. */
typedef struct {
  gint64 card;
  char *key;
  char *quote; /* Its body in a few words, or NULL. */
  char *origin;
  GHashTable *parts; /* The ids of the objects that make up its body. */

  /* The action that last got a notice for it, and the quote from before that action. */
  guint64 told_action;
  char *told_quote;
} Fact;

typedef struct {
  gint64 card;
  gboolean is_news;
} Finding;

struct FactWatch {
  LoamWorld *world;
  GHashTable *facts; /* By card. */
  /* Every fact's parts and own id, so that a turn which touches none costs one look-up for each of
   * its writes. It may also hold ids that no fact has any more. */
  GHashTable *watched;
  GArray *findings; /* For the turn that is being saved. */
};

static gpointer
id_of (StValue object)
{
  return GSIZE_TO_POINTER (st_object_id (object));
}

/* ---- Reading a fact ---- */

static char *
slot_text (StVm *vm, StValue fact, const char *name)
{
  return st_string_dup (st_object_slot_named (vm, fact, name));
}

static gboolean
append_simple (GString *out, StVm *vm, StValue value)
{
  char digits[G_ASCII_DTOSTR_BUF_SIZE];
  double number;

  if (st_kind_of (value) == ST_KIND_STRING || st_kind_of (value) == ST_KIND_SYMBOL) {
    g_autofree char *text = st_string_dup (value);

    g_string_append (out, g_strdelimit (text, "\r\n", ' '));
  } else if (st_kind_of (value) == ST_KIND_BOOLEAN) {
    g_string_append (out, value == ST_TRUE ? "true" : "false");
  } else if (st_number_to_double (vm, value, &number)) {
    g_string_append (out, g_ascii_formatd (digits, sizeof digits, "%.15g", number));
  } else {
    return FALSE;
  }
  return g_utf8_strlen (out->str, -1) <= MAX_QUOTE_LENGTH;
}

static char *
quote_body (StVm *vm, StValue body)
{
  g_autoptr (GString) out = g_string_new (NULL);

  if (st_kind_of (body) < ST_KIND_ARRAY || st_kind_of (body) > ST_KIND_SET)
    return append_simple (out, vm, body) ? g_strdup (out->str) : NULL;
  for (gsize i = 0; i < st_object_n_elements (body); i++) {
    StValue element = st_object_element (body, i);

    if (element != ST_NONE
        && !append_simple (g_string_append (out, out->len > 0 ? ", " : ""), vm, element))
      return NULL;
  }
  return g_strdup (out->str);
}

typedef struct {
  FactWatch *watch;
  Fact *fact;
} Body;

/* Another card that a body holds is not part of the fact. */
static gboolean
add_part (StValue value, gpointer data)
{
  const Body *body = data;

  if (st_kind_of (value) < ST_KIND_OBJECT || st_kind_of (value) > ST_KIND_MAP
      || canvas_find (body->watch->world->canvas, value))
    return FALSE;
  g_hash_table_add (body->watch->watched, id_of (value));
  return g_hash_table_add (body->fact->parts, id_of (value));
}

static void
list_parts (FactWatch *watch, Fact *fact, StValue body)
{
  g_autoptr (GHashTable) seen = g_hash_table_new (NULL, NULL);

  g_hash_table_remove_all (fact->parts);
  walk_from (watch->world->vm, body, seen, add_part, &(Body){ watch, fact });
}

static void
fact_free (gpointer data)
{
  Fact *fact = data;

  g_free (fact->key);
  g_free (fact->quote);
  g_free (fact->origin);
  g_hash_table_unref (fact->parts);
  g_free (fact->told_quote);
  g_free (fact);
}

static void
read_fact (FactWatch *watch, gint64 card)
{
  StVm *vm = watch->world->vm;
  Fact *fact = g_hash_table_lookup (watch->facts, &card);
  LoamCardInfo info;

  if (!loam_world_get_card (watch->world, card, &info)) {
    g_hash_table_remove (watch->facts, &card);
    return;
  }
  if (!fact) {
    fact = g_new0 (Fact, 1);
    fact->card = card;
    fact->parts = g_hash_table_new (NULL, NULL);
    g_hash_table_insert (watch->facts, &fact->card, fact);
  }

  StValue body = st_object_slot_named (vm, info.object, "body");

  loam_take_string (&fact->key, slot_text (vm, info.object, "key"));
  loam_take_string (&fact->origin, slot_text (vm, info.object, "origin"));
  loam_take_string (&fact->quote, quote_body (vm, body));
  g_hash_table_add (watch->watched, id_of (info.object));
  list_parts (watch, fact, body);
}

/* ---- Before a turn is saved ---- */

typedef enum {
  WROTE_BODY = 1 << 0,    /* Or its key. */
  WROTE_HISTORY = 1 << 1, /* As the setter does when it takes a new body. */
  WROTE_OTHER = 1 << 2,
} Writes;

static Writes
find_writes (const Fact *fact, StValue object, const GPtrArray *changes)
{
  Writes writes = 0;

  for (guint i = 0; i < changes->len; i++) {
    const StChange *change = changes->pdata[i];

    if (change->object != object)
      writes |= g_hash_table_contains (fact->parts, id_of (change->object)) ? WROTE_BODY : 0;
    else if (change->kind != ST_CHANGE_SLOT)
      writes |= WROTE_OTHER;
    else if (g_str_equal (change->name, "body") || g_str_equal (change->name, "key"))
      writes |= change->old_value != ST_NIL ? WROTE_BODY : WROTE_OTHER;
    else
      writes |= g_str_equal (change->name, "earlier") ? WROTE_HISTORY : WROTE_OTHER;
  }
  return writes;
}

/* Whether the user made the change: on the fact's own card, in typed code, or with a command. */
static gboolean
is_by_the_user (const LoamJobOptions *options, LoamAction *author, gint64 card)
{
  if (options->kind == LOAM_JOB_HANDLER)
    return options->card == card;
  return options->kind == LOAM_JOB_TYPED
         || g_str_equal (loam_action_get_actor (author), LOAM_ACTOR_USER);
}

/* Origins are saved in English: see AgentFact>>phraseFor:. */
static char *
origin_for (FactWatch *watch, const LoamJobOptions *options)
{
  g_autofree char *title = loam_world_card_default_title (watch->world, options->card);

  return *title != '\0' ? g_strdup_printf ("Set by “%s”", title) : g_strdup ("Set by code");
}

static void
set_origin (StVm *vm, StValue fact, const char *origin)
{
  g_autofree char *current = slot_text (vm, fact, "origin");

  if (g_strcmp0 (current, origin) != 0)
    st_object_set_slot_named (vm, fact, "origin", st_string_new (vm, origin, -1));
}

/* The setter gives this origin only during a request, and only to the user's own words. */
static gboolean
has_the_users_words (StVm *vm, StValue fact, Writes writes)
{
  g_autofree char *origin = slot_text (vm, fact, "origin");

  return (writes & WROTE_HISTORY) != 0 && origin && g_str_has_prefix (origin, "From ");
}

/* When a card keeps a fact up to date, notify the user of its first change only. */
static gboolean
judge (FactWatch *watch, const Fact *fact, Writes writes, const LoamJobOptions *options,
       LoamAction *author)
{
  StVm *vm = watch->world->vm;
  LoamCardInfo info;

  if (!author || is_by_the_user (options, author, fact->card))
    return FALSE;
  if (!loam_world_get_card (watch->world, fact->card, &info))
    return TRUE;
  if ((writes & WROTE_BODY) == 0 || has_the_users_words (vm, info.object, writes))
    return FALSE;

  g_autofree char *origin = origin_for (watch, options);
  gboolean goes_on =
      options->action && fact->told_action != 0 && fact->told_action == loam_action_get_id (author);

  set_origin (vm, info.object, origin);
  return options->card == 0 || goes_on || g_strcmp0 (origin, fact->origin) != 0;
}

static void
add_finding (FactWatch *watch, gint64 card, gboolean is_news)
{
  g_array_append_val (watch->findings, ((Finding){ card, is_news }));
}

static void
look_at_writes (FactWatch *watch, const LoamJobOptions *options, LoamAction *author)
{
  g_autoptr (GArray) all = st_write_log_get_changes (watch->world->vm);
  g_autoptr (GPtrArray) changes = g_ptr_array_new ();
  GHashTableIter iter;
  const Fact *fact;

  for (guint i = 0; i < all->len; i++) {
    StChange *change = &g_array_index (all, StChange, i);

    if ((change->kind == ST_CHANGE_SLOT || change->kind == ST_CHANGE_ELEMENTS)
        && g_hash_table_contains (watch->watched, id_of (change->object)))
      g_ptr_array_add (changes, change);
  }
  g_hash_table_iter_init (&iter, watch->facts);
  while (changes->len > 0 && g_hash_table_iter_next (&iter, NULL, (gpointer *) &fact)) {
    StValue object = loam_world_get_object (watch->world, fact->card);
    Writes writes = object != ST_NONE ? find_writes (fact, object, changes) : 0;

    if (writes != 0)
      add_finding (watch, fact->card, judge (watch, fact, writes, options, author));
  }
}

static void
look_at_canvas (FactWatch *watch, const LoamJobOptions *options, LoamAction *author)
{
  g_autoptr (GArray) changes = canvas_get_changes (watch->world->canvas);

  for (guint i = 0; i < changes->len; i++) {
    const Card *card = g_array_index (changes, CardChange, i).after;
    const Fact *fact = g_hash_table_lookup (watch->facts, &card->id);

    if (fact && !card->on_canvas) {
      add_finding (watch, card->id, judge (watch, fact, 0, options, author));
    } else if (!fact && card->on_canvas && card_kind (watch->world->vm, card) == LOAM_CARD_FACT) {
      g_autofree char *origin = slot_text (watch->world->vm, st_root_get (card->object), "origin");

      /* A card that creates a fact is its origin from the start. */
      if (author && g_strcmp0 (origin, "Set by code") == 0) {
        loam_take_string (&origin, origin_for (watch, options));
        set_origin (watch->world->vm, st_root_get (card->object), origin);
      }
      add_finding (watch, card->id, FALSE);
    }
  }
}

void
fact_watch_look (FactWatch *watch, const LoamJobOptions *options, LoamAction *author)
{
  g_array_set_size (watch->findings, 0);
  if (g_hash_table_size (watch->facts) > 0)
    look_at_writes (watch, options, author);
  look_at_canvas (watch, options, author);
}

/* ---- After it ---- */

static char *
describe_change (const char *name, const char *before, const Fact *after)
{
  if (!after)
    return g_strdup_printf (_ ("Removed the fact %s"), name);
  if (!before || !after->quote || g_str_equal (before, after->quote))
    return g_strdup_printf (_ ("Changed the fact %s"), name);
  return g_strdup_printf (_ ("Changed the fact %s from “%s” to “%s”"), name, before, after->quote);
}

static void
tell_of (FactWatch *watch, gint64 card, guint64 action)
{
  Fact *fact = g_hash_table_lookup (watch->facts, &card);
  const char *given = loam_world_card_name (watch->world, card);
  g_autofree char *name =
      given ? g_strdup (given) : loam_key_to_name (fact->key ? fact->key : _ ("Fact"));
  g_autofree char *before = g_strdup (fact->told_action == action ? fact->told_quote : fact->quote);
  g_autofree char *text = NULL;

  fact->told_action = action;
  loam_take_string (&fact->told_quote, g_strdup (before));
  read_fact (watch, card);
  text = describe_change (name, before, g_hash_table_lookup (watch->facts, &card));
  loam_world_post_fact_change (watch->world, (gint64) action, card, text);
}

void
fact_watch_tell (FactWatch *watch, LoamAction *author)
{
  for (guint i = 0; i < watch->findings->len; i++) {
    const Finding *finding = &g_array_index (watch->findings, Finding, i);

    if (finding->is_news && loam_action_get_id (author) != 0)
      tell_of (watch, finding->card, loam_action_get_id (author));
    else
      read_fact (watch, finding->card);
  }
  g_array_set_size (watch->findings, 0);
}

/* ---- Life ---- */

void
fact_watch_reset (FactWatch *watch)
{
  g_autoptr (GArray) cards = loam_world_list_facts (watch->world);

  g_hash_table_remove_all (watch->facts);
  g_hash_table_remove_all (watch->watched);
  for (guint i = 0; i < cards->len; i++)
    read_fact (watch, g_array_index (cards, gint64, i));
}

FactWatch *
fact_watch_new (LoamWorld *world)
{
  FactWatch *watch = g_new (FactWatch, 1);

  *watch =
      (FactWatch){ world, g_hash_table_new_full (g_int64_hash, g_int64_equal, NULL, fact_free),
                   g_hash_table_new (NULL, NULL), g_array_new (FALSE, FALSE, sizeof (Finding)) };
  fact_watch_reset (watch);
  return watch;
}

void
fact_watch_free (FactWatch *watch)
{
  g_hash_table_unref (watch->facts);
  g_hash_table_unref (watch->watched);
  g_array_unref (watch->findings);
  g_free (watch);
}
