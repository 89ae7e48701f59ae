/* A card uses the objects that its slots reach, without entering other cards, and whatever the code
 * of those objects mentions. Nothing collects meanwhile, so values can be keys. */
#include "arrange/wires.h"

#include "code/mentions.h"
#include "code/used-classes.h"

/* The values that are looked at for all cards together, and the bounds of one card's share. The
 * walk goes by levels, so what it leaves out is deep inside a card's data. */
#define MAX_VALUES 2000000
#define MIN_SHARE 200
#define MAX_SHARE 50000

/* Of the cards that code asks for by class. */
#define MAX_LISTED 100
#define MAX_KEY_LENGTH 80

/* What a class, a block or a card uses. The sets are of ids. */
typedef struct {
  GHashTable *cards;
  GHashTable *written;
  gboolean computes_keys;
} Uses;

typedef struct {
  LoamWorld *world;
  StVm *vm;
  const StClass *card_class;
  const StClass *tool_class;
  guint share;
  GHashTable *facts;    /* From a folded key to an id. */
  GHashTable *by_class; /* Uses. */
  GHashTable *by_block; /* Uses, by source. */
  GHashTable *wanted;   /* A set of ids, or NULL for all. */
  GArray *wires;

  /* Each leads to the id of a deleted card. They are empty unless broken wires are sought. */
  GHashTable *deleted_by_id;
  GHashTable *deleted_by_object; /* By its id in the store. */
  GHashTable *deleted_by_class;  /* By the name, for the world's own classes. */
} Tracer;

static const Uses *uses_of_class (Tracer *tracer, StClass *klass);
static const Uses *uses_of_block (Tracer *tracer, StValue block);

static Uses *
uses_new (void)
{
  Uses uses = { g_hash_table_new (NULL, NULL), g_hash_table_new (NULL, NULL) };

  return g_memdup2 (&uses, sizeof uses);
}

static void
uses_free (Uses *uses)
{
  g_hash_table_unref (uses->cards);
  g_hash_table_unref (uses->written);
  g_free (uses);
}

G_DEFINE_AUTOPTR_CLEANUP_FUNC (Uses, uses_free)

static void
add_id (GHashTable *set, gint64 id)
{
  if (id != 0)
    loam_id_set_add (set, id);
}

static void
add_to_set (gpointer key, gpointer value, gpointer set)
{
  g_hash_table_add (set, key);
}

static void
add_uses (Uses *uses, const Uses *more)
{
  if (uses == more)
    return;
  g_hash_table_foreach (more->cards, add_to_set, uses->cards);
  g_hash_table_foreach (more->written, add_to_set, uses->written);
  uses->computes_keys |= more->computes_keys;
}

static gint64
look_up (GHashTable *ids, gconstpointer key)
{
  return (gint64) GPOINTER_TO_SIZE (g_hash_table_lookup (ids, key));
}

static gint64
find_fact (Tracer *tracer, const char *folded_key)
{
  return look_up (tracer->facts, folded_key);
}

static gint64
find_card (Tracer *tracer, StValue object)
{
  gint64 id = loam_world_find_card (tracer->world, object);

  return id != 0 ? id
                 : look_up (tracer->deleted_by_object, GSIZE_TO_POINTER (st_object_id (object)));
}

static gint64
find_tool (Tracer *tracer, const StClass *klass)
{
  if (st_class_is_kernel (klass) || !st_class_inherits (klass, tracer->tool_class))
    return 0;

  g_autoptr (GArray) cards = loam_world_list_cards_of (tracer->world, klass);

  for (guint i = 0; i < cards->len; i++)
    if (loam_card_class (tracer->world, g_array_index (cards, gint64, i)) == klass)
      return g_array_index (cards, gint64, i);
  return look_up (tracer->deleted_by_class, st_class_name (klass));
}

/* ---- Objects ---- */

typedef struct {
  GArray *found; /* Of StValue, nearest first. */
  GHashTable *seen;
  guint share;
} Walk;

static void
reach (Walk *walk, StValue value)
{
  if (walk->share == 0)
    return;
  walk->share--;
  if (value != ST_NONE && st_kind_of (value) >= ST_KIND_SYMBOL
      && loam_id_set_add (walk->seen, value))
    g_array_append_val (walk->found, value);
}

static void
reach_parts (Tracer *tracer, Walk *walk, Uses *uses, StValue value)
{
  StKind kind = st_kind_of (value);
  StClass *klass = st_class_of (tracer->vm, value);

  if (kind == ST_KIND_BLOCK) {
    add_uses (uses, uses_of_block (tracer, value));
    reach (walk, st_block_self (value));
    for (guint i = 0; i < st_block_n_captures (value); i++)
      reach (walk, st_block_capture (value, i));
    return;
  }
  if (!st_class_is_kernel (klass) && g_hash_table_add (walk->seen, klass))
    add_uses (uses, uses_of_class (tracer, klass));
  for (guint i = 0; i < st_class_n_slots (klass); i++)
    reach (walk, st_object_slot (tracer->vm, value, i));
  if (kind >= ST_KIND_ARRAY && kind <= ST_KIND_MAP) {
    /* Half, so that one long list does not hide what the other slots hold. */
    gsize count = MIN (st_object_n_elements (value), walk->share / 2);

    for (gsize i = 0; i < count; i++)
      reach (walk, st_object_element (value, i));
  }
}

static void
add_fact_named_by (Tracer *tracer, Uses *uses, StValue value)
{
  if (st_kind_of (value) != ST_KIND_SYMBOL
      && (st_kind_of (value) != ST_KIND_STRING || st_object_n_elements (value) > MAX_KEY_LENGTH))
    return;

  g_autofree char *text = st_string_dup (value);
  g_autofree char *key = loam_fold_key (text);

  add_id (uses->cards, find_fact (tracer, key));
}

/* The walk goes into the start even if that is a card, when it is told to. */
static void
add_reached (Tracer *tracer, Uses *uses, StValue start, gboolean enters_card)
{
  g_autoptr (GArray) found = g_array_new (FALSE, FALSE, sizeof (StValue));
  g_autoptr (GHashTable) seen = g_hash_table_new (NULL, NULL);
  Walk walk = { found, seen, tracer->share };

  reach (&walk, start);
  for (guint i = 0; i < found->len; i++) {
    StValue value = g_array_index (found, StValue, i);
    StKind kind = st_kind_of (value);

    if (kind == ST_KIND_CLASS)
      add_id (uses->cards, find_tool (tracer, st_class_from_value (tracer->vm, value)));
    else if ((i > 0 || !enters_card) && st_is_kind_of (tracer->vm, value, tracer->card_class))
      add_id (uses->cards, find_card (tracer, value));
    else if (kind == ST_KIND_OBJECT || (kind >= ST_KIND_ARRAY && kind <= ST_KIND_CELL))
      reach_parts (tracer, &walk, uses, value);
  }
  for (guint i = 0; uses->computes_keys && i < found->len; i++)
    add_fact_named_by (tracer, uses, g_array_index (found, StValue, i));
}

/* ---- Code ---- */

static void
add_facts (Tracer *tracer, GHashTable *ids, GHashTable *keys)
{
  g_autoptr (GList) all = g_hash_table_get_keys (keys);

  for (GList *key = all; key; key = key->next)
    add_id (ids, find_fact (tracer, key->data));
}

/* A card that lists all cards, or those of its own class, depends on none in particular. */
static void
add_listed (Tracer *tracer, Uses *uses, const char *name, const StClass *owner)
{
  const StClass *klass = st_vm_find_class (tracer->vm, name);

  if (!klass || st_class_inherits (tracer->card_class, klass)
      || (owner && st_class_inherits (owner, klass)))
    return;

  g_autoptr (GArray) cards = loam_world_list_cards_of (tracer->world, klass);

  if (cards->len == 0)
    add_id (uses->cards, look_up (tracer->deleted_by_class, name));
  for (guint i = 0; i < MIN (cards->len, MAX_LISTED); i++)
    add_id (uses->cards, g_array_index (cards, gint64, i));
}

static void
add_mentioned (Tracer *tracer, Uses *uses, const LoamMentions *mentions, const StClass *owner)
{
  g_autoptr (GList) names = g_hash_table_get_keys (mentions->names);
  g_autoptr (GList) listed = g_hash_table_get_keys (mentions->listed);
  g_autoptr (GList) ids = g_hash_table_get_keys (mentions->ids);

  uses->computes_keys |= mentions->computes_keys;
  add_facts (tracer, uses->cards, mentions->read_keys);
  add_facts (tracer, uses->written, mentions->written_keys);
  if (mentions->computes_keys)
    add_facts (tracer, uses->cards, mentions->literals);
  for (GList *name = names; name; name = name->next) {
    const StClass *klass = st_vm_find_class (tracer->vm, name->data);

    if (klass)
      add_id (uses->cards, find_tool (tracer, klass));
    else if (g_hash_table_contains (tracer->deleted_by_class, name->data))
      add_id (uses->cards, look_up (tracer->deleted_by_class, name->data));
    else
      add_reached (tracer, uses, st_variable_get (tracer->vm, NULL, name->data), FALSE);
  }
  for (GList *name = listed; name; name = name->next)
    add_listed (tracer, uses, name->data, owner);
  for (GList *id = ids; id; id = id->next)
    add_id (uses->cards, g_ascii_strtoll (id->data, NULL, 10));
}

/* Such a class's dependencies are drawn from its own cards. */
static gboolean
has_own_wires (StClass *klass, gpointer data)
{
  Tracer *tracer = data;

  return st_class_inherits (klass, tracer->tool_class)
             ? find_tool (tracer, klass) != 0
             : st_class_inherits (klass, tracer->card_class);
}

static void
scan_side (Tracer *tracer, Uses *uses, LoamMentions *mentions, StClass *side,
           const char *const *variables)
{
  g_autoptr (GPtrArray) methods = st_class_list_methods (tracer->vm, side);

  for (guint i = 0; i < methods->len; i++)
    loam_mentions_scan (mentions, st_method_source (methods->pdata[i]));
  for (; *variables; variables++) {
    StValue value = st_variable_get (tracer->vm, side, *variables);

    add_reached (tracer, uses, value, FALSE);
  }
}

static const Uses *
uses_of_class (Tracer *tracer, StClass *klass)
{
  Uses *uses = g_hash_table_lookup (tracer->by_class, klass);

  if (uses)
    return uses;

  g_autoptr (GPtrArray) classes = loam_list_used_classes (tracer->vm, klass, has_own_wires, tracer);
  g_autoptr (LoamMentions) mentions = loam_mentions_new ();

  /* Register it first, since its variables may hold its own instances. */
  uses = uses_new ();
  g_hash_table_insert (tracer->by_class, klass, uses);
  g_ptr_array_add (classes, klass);
  for (guint i = 0; i < classes->len; i++) {
    const StClassDefinition *definition = st_class_definition (classes->pdata[i]);

    scan_side (tracer, uses, mentions, classes->pdata[i], definition->class_variables);
    scan_side (tracer, uses, mentions, st_class_class_side (classes->pdata[i]),
               definition->class_slots);
  }
  add_mentioned (tracer, uses, mentions, klass);
  return uses;
}

static const Uses *
uses_of_block (Tracer *tracer, StValue block)
{
  g_autofree char *source = st_block_source (block);
  Uses *uses = g_hash_table_lookup (tracer->by_block, source);

  if (!uses) {
    g_autoptr (LoamMentions) mentions = loam_mentions_new ();

    uses = uses_new ();
    loam_mentions_scan (mentions, source);
    g_hash_table_insert (tracer->by_block, g_steal_pointer (&source), uses);
    add_mentioned (tracer, uses, mentions, NULL);
  }
  return uses;
}

/* ---- Cards ---- */

static LoamWireKind
choose_kind (LoamCardKind user, LoamCardKind used)
{
  if (used == LOAM_CARD_FACT)
    return LOAM_WIRE_READS;
  if (used == LOAM_CARD_TOOL)
    return LOAM_WIRE_CALLS;
  if (user == LOAM_CARD_NOTE && used == LOAM_CARD_NOTE)
    return LOAM_WIRE_REPLIES_TO;
  return user == LOAM_CARD_AUTOMATION && used != LOAM_CARD_FILE ? LOAM_WIRE_DRIVES
                                                                : LOAM_WIRE_HOLDS;
}

static void
add_wire (Tracer *tracer, const LoamCardInfo *card, gint64 other, const LoamWireKind *kind)
{
  LoamCardInfo used = { .kind = LOAM_CARD_WIDGET };
  gboolean is_sought = g_hash_table_size (tracer->deleted_by_id) > 0
                           ? loam_id_set_has (tracer->deleted_by_id, other)
                           : loam_world_get_card (tracer->world, other, &used);

  if (other == card->id
      || (tracer->wanted && !loam_id_set_has (tracer->wanted, card->id)
          && !loam_id_set_has (tracer->wanted, other))
      || !is_sought)
    return;
  g_array_append_vals (
      tracer->wires,
      &(LoamWire){ card->id, kind ? *kind : choose_kind (card->kind, used.kind), other }, 1);
}

static void
add_wires (Tracer *tracer, const LoamCardInfo *card, GHashTable *others, const LoamWireKind *kind)
{
  GHashTableIter iter;
  gpointer other;

  g_hash_table_iter_init (&iter, others);
  while (g_hash_table_iter_next (&iter, &other, NULL))
    add_wire (tracer, card, (gint64) GPOINTER_TO_SIZE (other), kind);
}

static void
trace_card (Tracer *tracer, const LoamCardInfo *card)
{
  g_autoptr (Uses) uses = uses_new ();
  gint64 watched = loam_world_get_plan (tracer->world, card->object).watched;

  add_reached (tracer, uses, card->object, TRUE);
  /* A routine holds the card that it watches in order to read it. */
  g_hash_table_remove (uses->cards, GSIZE_TO_POINTER (watched));
  add_wire (tracer, card, watched, &(LoamWireKind){ LOAM_WIRE_WATCHES });
  add_wires (tracer, card, uses->cards, NULL);
  add_wires (tracer, card, uses->written, &(LoamWireKind){ LOAM_WIRE_UPDATES });
}

static GHashTable *
index_facts (LoamWorld *world)
{
  GHashTable *facts = loam_text_table_new ();
  g_autoptr (GArray) ids = loam_world_list_facts (world);

  for (guint i = ids->len; i-- > 0;) {
    g_autofree char *key = loam_fact_key (world, g_array_index (ids, gint64, i));

    if (key)
      g_hash_table_insert (facts, loam_fold_key (key),
                           GSIZE_TO_POINTER (g_array_index (ids, gint64, i)));
  }
  return facts;
}

char *
loam_deleted_fact_key (LoamWorld *world, const LoamDeletedCard *card)
{
  if (card->key || !g_str_equal (card->base, "AgentFact"))
    return g_strdup (card->key);

  StValue fact = loam_store_read_object (loam_world_get_store (world), card->object, NULL);

  return fact != ST_NONE
             ? st_string_dup (st_object_slot_named (loam_world_get_vm (world), fact, "key"))
             : NULL;
}

static void
index_deleted_fact (Tracer *tracer, const LoamDeletedCard *card)
{
  g_autofree char *key = loam_deleted_fact_key (tracer->world, card);
  g_autofree char *folded = key ? loam_fold_key (key) : NULL;

  if (folded && !loam_world_get_card (tracer->world, find_fact (tracer, folded), NULL))
    g_hash_table_insert (tracer->facts, g_steal_pointer (&folded), GSIZE_TO_POINTER (card->card));
}

static void
index_deleted (Tracer *tracer, const LoamDeletedCard *card)
{
  gpointer id = GSIZE_TO_POINTER (card->card);

  g_hash_table_add (tracer->deleted_by_id, id);
  g_hash_table_insert (tracer->deleted_by_object, GSIZE_TO_POINTER (card->object), id);
  if (card->class_name != card->base)
    g_hash_table_insert (tracer->deleted_by_class, (gpointer) card->class_name, id);
  index_deleted_fact (tracer, card);
}

static int
compare_wires (gconstpointer a, gconstpointer b)
{
  const LoamWire *first = a, *second = b;

  if (first->subject != second->subject)
    return first->subject < second->subject ? -1 : 1;
  if (first->object != second->object)
    return first->object < second->object ? -1 : 1;
  return (int) first->kind - (int) second->kind;
}

static GArray *
trace (LoamWorld *world, GArray *cards, GArray *deleted)
{
  StVm *vm = loam_world_get_vm (world);
  g_autoptr (GArray) all = loam_world_list_cards (world);
  g_autoptr (GHashTable) facts = index_facts (world);
  g_autoptr (GHashTable) by_class =
      g_hash_table_new_full (NULL, NULL, NULL, (GDestroyNotify) uses_free);
  g_autoptr (GHashTable) by_block =
      g_hash_table_new_full (g_str_hash, g_str_equal, g_free, (GDestroyNotify) uses_free);
  g_autoptr (GHashTable) wanted = cards ? g_hash_table_new (NULL, NULL) : NULL;
  g_autoptr (GHashTable) deleted_by_id = g_hash_table_new (NULL, NULL);
  g_autoptr (GHashTable) deleted_by_object = g_hash_table_new (NULL, NULL);
  g_autoptr (GHashTable) deleted_by_class = g_hash_table_new (g_str_hash, g_str_equal);
  Tracer tracer = {
    .world = world,
    .vm = vm,
    .card_class = st_vm_find_kernel_class (vm, "AgentCard"),
    .tool_class = st_vm_find_kernel_class (vm, "AgentTool"),
    .share = CLAMP (MAX_VALUES / (all->len + 1), MIN_SHARE, MAX_SHARE),
    .facts = facts,
    .by_class = by_class,
    .by_block = by_block,
    .wanted = wanted,
    .wires = g_array_new (FALSE, FALSE, sizeof (LoamWire)),
    .deleted_by_id = deleted_by_id,
    .deleted_by_object = deleted_by_object,
    .deleted_by_class = deleted_by_class,
  };
  LoamCardInfo card;

  for (guint i = 0; cards && i < cards->len; i++)
    add_id (wanted, g_array_index (cards, gint64, i));
  for (guint i = 0; deleted && i < deleted->len; i++)
    index_deleted (&tracer, &g_array_index (deleted, LoamDeletedCard, i));
  /* A file is data, and often a great deal of it. */
  for (guint i = 0; i < all->len; i++)
    if (loam_world_get_card (world, g_array_index (all, gint64, i), &card)
        && card.kind != LOAM_CARD_FILE)
      trace_card (&tracer, &card);
  g_array_sort (tracer.wires, compare_wires);
  return tracer.wires;
}

GArray *
loam_find_wires (LoamWorld *world, GArray *cards)
{
  return trace (world, cards, NULL);
}

GArray *
loam_find_broken_wires (LoamWorld *world, GArray *deleted)
{
  return deleted->len > 0 ? trace (world, NULL, deleted)
                          : g_array_new (FALSE, FALSE, sizeof (LoamWire));
}
