#include "search/fingerprints.h"

#include "st-extensions.h"
#include "world/trust.h"

#include <string.h>

/* A subject is whatever has a fingerprint: a card, a class of the world's, a global, or one of the
 * four below. Its key is the card's id as an odd number, the StClass, or the interned name. Each
 * object counts towards the first subject that reaches it, on which the others then depend, so
 * that no object is hashed twice. */
static const gint64 shared_subjects[4];
#define ANYTHING ((gpointer) &shared_subjects[0])
#define TODAY ((gpointer) &shared_subjects[1])
#define FACTS ((gpointer) &shared_subjects[2])
#define EXTENSIONS                                                                                 \
  ((gpointer) &shared_subjects[3]) /* The world's methods in the kernel's classes. */

/* The ways in which code gets at what it does not hold: classes of the kernel, and selectors. */
static const struct {
  const char *name;
  gconstpointer subject;
} ways_out[] = {
  { "AgentKnowledge", FACTS },     { "Date", TODAY },
  { "DateAndTime", TODAY },        { "AgentCanvas", ANYTHING },
  { "AgentGroup", ANYTHING },      { "AgentAutomation", ANYTHING },
  { "AgentTool", ANYTHING },       { "AgentFact", ANYTHING },
  { "Smalltalk", ANYTHING },       { "allInstances", ANYTHING },
  { "allSubInstances", ANYTHING }, { "allInstancesDo:", ANYTHING },
  { "subclasses", ANYTHING },      { "allSubclasses", ANYTHING },
  { "asClass", ANYTHING },         { "group", ANYTHING },
  { "isOnCanvas", ANYTHING },      { "isPinned", ANYTHING },
  { "position", ANYTHING },        { "extent", ANYTHING },
};

struct LoamFingerprints {
  LoamWorld *world;
  StVm *vm;
  GHashTable *hashes; /* By subject. */
  guint64 n_taken;
};

typedef struct {
  gpointer source, reader;
} Dependency;

typedef struct {
  LoamWorld *world;
  StVm *vm;
  GHashTable *before, *after;
  GHashTable *owners;   /* StValue -> subject */
  GHashTable *ways_out; /* Name -> subject */
  GArray *dependencies;
  GPtrArray *changed;
  GArray *stack;
  GString *scratch;
  StClass *canvas_class;

  gpointer subject; /* The one being hashed. */
  gpointer last_source;
  guint64 hash;
} Pass;

static gpointer
card_subject (gint64 id)
{
  return GSIZE_TO_POINTER ((gsize) id << 1 | 1);
}

/* ---- Hashing ---- */

static void
mix (Pass *pass, guint64 word)
{
  pass->hash = (pass->hash ^ word) * G_GUINT64_CONSTANT (0x9E3779B97F4A7C15);
  pass->hash ^= pass->hash >> 32;
}

static void
mix_bytes (Pass *pass, const void *bytes, gsize length)
{
  mix (pass, length);
  for (gsize at = 0; at < length; at += sizeof (guint64)) {
    guint64 word = 0;

    memcpy (&word, (const char *) bytes + at, MIN (sizeof word, length - at));
    mix (pass, word);
  }
}

static void
depend_on (Pass *pass, gconstpointer source)
{
  if (source && source != pass->subject && source != pass->last_source)
    g_array_append_vals (pass->dependencies, &(Dependency){ (gpointer) source, pass->subject }, 1);
  pass->last_source = (gpointer) source;
}

static void
mix_class (Pass *pass, StClass *klass)
{
  mix (pass, GPOINTER_TO_SIZE (klass));
  if (!st_class_is_kernel (klass))
    depend_on (pass, st_class_instance_side (klass));
  else if (klass == pass->canvas_class)
    depend_on (pass, ANYTHING);
}

/* A file's bytes are read-only, which spares going through them. */
static void
mix_contents (Pass *pass, StValue value, StKind kind)
{
  if (kind != ST_KIND_SYMBOL && st_object_is_read_only (value) && st_object_id (value) != 0) {
    mix (pass, st_object_id (value));
  } else if (kind == ST_KIND_BYTES) {
    mix_bytes (pass, st_bytes_data (value), st_object_n_elements (value));
  } else {
    g_string_truncate (pass->scratch, 0);
    st_string_append_to (pass->scratch, value, 0, st_object_n_elements (value));
    mix_bytes (pass, pass->scratch->str, pass->scratch->len);
  }
}

/* A large number is an object, whose address says nothing. */
static void
mix_number (Pass *pass, StValue value, StKind kind)
{
  g_autofree char *digits = kind == ST_KIND_INTEGER ? st_integer_print (value, 16) : NULL;
  double number = 0;

  if (digits) {
    mix_bytes (pass, digits, strlen (digits));
  } else {
    st_number_to_double (pass->vm, value, &number);
    mix_bytes (pass, &number, sizeof number);
  }
}

static void
claim (Pass *pass, StValue object)
{
  gpointer owner = g_hash_table_lookup (pass->owners, GSIZE_TO_POINTER (object));

  mix (pass, st_object_id (object));
  mix (pass, GPOINTER_TO_SIZE (owner));
  if (owner) {
    depend_on (pass, owner);
  } else {
    g_hash_table_insert (pass->owners, GSIZE_TO_POINTER (object), pass->subject);
    g_array_append_val (pass->stack, object);
  }
}

static void
mix_value (Pass *pass, StValue value)
{
  StKind kind = value == ST_NONE || st_is_int (value) ? ST_KIND_NIL : st_kind_of (value);

  if (kind == ST_KIND_NIL || kind == ST_KIND_BOOLEAN || kind == ST_KIND_CHARACTER)
    mix (pass, value);
  else if (kind == ST_KIND_INTEGER || kind == ST_KIND_FLOAT)
    mix_number (pass, value, kind);
  else if (kind == ST_KIND_STRING || kind == ST_KIND_SYMBOL || kind == ST_KIND_BYTES)
    mix_contents (pass, value, kind);
  else if (kind == ST_KIND_CLASS)
    mix_class (pass, st_class_from_value (pass->vm, value));
  else if (kind == ST_KIND_TRANSIENT)
    depend_on (pass, ANYTHING);
  else
    claim (pass, value);
}

/* The VM does not list what a block's code names, so this goes by the words in it. */
static void
mix_block (Pass *pass, StValue block)
{
  g_autofree char *source = st_block_source (block);
  g_auto (GStrv) words = g_strsplit_set (source, " \t\r\n()[]{}|.;^,:=<>+-*/@", -1);

  mix_bytes (pass, source, strlen (source));
  for (char **word = words; *word; word++)
    if (g_ascii_isupper (**word) || g_hash_table_contains (pass->ways_out, *word))
      depend_on (pass, ANYTHING);
  mix_value (pass, st_block_self (block));
  for (guint i = 0; i < st_block_n_captures (block); i++)
    mix_value (pass, st_block_capture (block, i));
}

static void
mix_parts (Pass *pass, StValue object)
{
  StClass *klass = st_class_of (pass->vm, object);
  StKind kind = st_kind_of (object);
  gsize n_elements =
      kind >= ST_KIND_ARRAY && kind <= ST_KIND_MAP ? st_object_n_elements (object) : 0;
  guint n_slots = st_class_n_slots (klass);

  mix_class (pass, klass);
  mix (pass, n_elements);
  for (guint i = 0; i < n_slots; i++)
    mix_value (pass, st_object_slot (pass->vm, object, i));
  for (gsize i = 0; i < n_elements; i++)
    mix_value (pass, st_object_element (object, i));
}

static void
mix_method (Pass *pass, StMethod *method)
{
  g_autoptr (GArray) references = st_method_references (pass->vm, method);

  mix_bytes (pass, st_method_source (method), strlen (st_method_source (method)));
  for (guint i = 0; i < references->len; i++) {
    const StReference *reference = &g_array_index (references, StReference, i);
    gboolean is_global =
        reference->kind == ST_REFERENCE_GLOBAL || reference->kind == ST_REFERENCE_UNDECLARED;
    StClass *named = is_global ? st_vm_find_class (pass->vm, reference->name) : NULL;

    mix (pass, reference->kind);
    if (is_global || reference->kind == ST_REFERENCE_SEND)
      depend_on (pass, g_hash_table_lookup (pass->ways_out, reference->name));
    if (named)
      mix_class (pass, named);
    else if (is_global)
      depend_on (pass, g_intern_string (reference->name));
  }
}

static void
mix_code (Pass *pass, StClass *klass)
{
  StClass *sides[] = { klass, st_class_class_side (klass) };

  for (gsize side = 0; side < G_N_ELEMENTS (sides); side++) {
    g_autoptr (GPtrArray) methods = st_class_list_world_methods (sides[side]);

    for (guint i = 0; i < methods->len; i++)
      mix_method (pass, methods->pdata[i]);
  }
}

/* ---- Subjects ---- */

static void
begin (Pass *pass, gconstpointer subject)
{
  pass->subject = (gpointer) subject;
  pass->last_source = NULL;
  pass->hash = 1;
}

static void
end (Pass *pass)
{
  while (pass->stack->len > 0) {
    StValue object = g_array_index (pass->stack, StValue, pass->stack->len - 1);

    g_array_set_size (pass->stack, pass->stack->len - 1);
    (st_kind_of (object) == ST_KIND_BLOCK ? mix_block : mix_parts) (pass, object);
  }

  gpointer hash = GSIZE_TO_POINTER (pass->hash | 1);

  g_hash_table_insert (pass->after, pass->subject, hash);
  if (g_hash_table_lookup (pass->before, pass->subject) != hash)
    g_ptr_array_add (pass->changed, pass->subject);
}

static void
take_number (Pass *pass, gconstpointer subject, guint64 number)
{
  begin (pass, subject);
  mix (pass, number);
  end (pass);
}

static void
take_class (Pass *pass, StClass *klass)
{
  StClass *side = st_class_class_side (klass);

  begin (pass, klass);
  if (st_class_superclass (klass))
    mix_class (pass, st_class_superclass (klass));
  for (const char *const *pool = st_class_definition (klass)->pools; *pool; pool++)
    depend_on (pass, st_vm_find_class (pass->vm, *pool));
  for (const char *const *name = st_class_definition (klass)->class_variables; *name; name++)
    mix_value (pass, st_variable_get (pass->vm, klass, *name));
  for (const char *const *name = st_class_slot_names (side); *name; name++)
    mix_value (pass, st_variable_get (pass->vm, side, *name));
  mix_code (pass, klass);
  end (pass);
}

static void
take_classes_and_globals (Pass *pass)
{
  g_autoptr (GPtrArray) classes = st_vm_list_classes (pass->vm);
  g_autoptr (GPtrArray) globals = st_vm_list_globals (pass->vm);

  begin (pass, EXTENSIONS);
  for (guint i = 0; i < classes->len; i++)
    if (st_class_is_kernel (classes->pdata[i]))
      mix_code (pass, classes->pdata[i]);
  end (pass);
  for (guint i = 0; i < classes->len; i++)
    if (!st_class_is_kernel (classes->pdata[i]))
      take_class (pass, classes->pdata[i]);
  for (guint i = 0; i < globals->len; i++) {
    begin (pass, g_intern_string (globals->pdata[i]));
    mix_value (pass, st_variable_get (pass->vm, NULL, globals->pdata[i]));
    end (pass);
  }
}

static void
take_card (Pass *pass, const LoamCardInfo *card)
{
  begin (pass, card_subject (card->id));
  depend_on (pass, EXTENSIONS);
  /* Loam's own cards say "today" and "yesterday", and the log of a routine is not in the heap. */
  if (card->kind != LOAM_CARD_WIDGET && card->kind != LOAM_CARD_FILE)
    depend_on (pass, TODAY);
  if (card->kind == LOAM_CARD_AUTOMATION || card->kind == LOAM_CARD_TOOL)
    depend_on (pass, ANYTHING);
  mix (pass, loam_world_card_waits (pass->world, card->id));
  mix_parts (pass, card->object);
  end (pass);
}

static void
take_cards (Pass *pass)
{
  g_autoptr (GArray) ids = loam_world_list_cards (pass->world);
  g_autofree LoamCardInfo *cards = g_new (LoamCardInfo, ids->len + 1);

  begin (pass, FACTS);
  for (guint i = 0; i < ids->len; i++) {
    loam_world_get_card (pass->world, g_array_index (ids, gint64, i), &cards[i]);
    /* A group's cards are not in its slots, so whoever holds a group may read any. */
    g_hash_table_insert (pass->owners, GSIZE_TO_POINTER (cards[i].object),
                         cards[i].kind == LOAM_CARD_GROUP ? ANYTHING : card_subject (cards[i].id));
    if (cards[i].kind == LOAM_CARD_FACT)
      claim (pass, cards[i].object);
  }
  end (pass);
  for (guint i = 0; i < ids->len; i++)
    take_card (pass, &cards[i]);
}

/* ---- Following the changes to those who depend on them ---- */

static GArray *
list_affected_cards (Pass *pass)
{
  const Dependency *all = (Dependency *) (gpointer) pass->dependencies->data;
  /* The dependencies on each source, as a chain of indices that count from 1. */
  g_autoptr (GHashTable) first = g_hash_table_new (NULL, NULL);
  g_autofree guint *next = g_new (guint, pass->dependencies->len + 1);
  g_autoptr (GHashTable) seen = g_hash_table_new (NULL, NULL);
  GArray *cards = loam_ids_new ();

  for (guint i = 0; i < pass->dependencies->len; i++) {
    next[i] = GPOINTER_TO_UINT (g_hash_table_lookup (first, all[i].source));
    g_hash_table_insert (first, all[i].source, GUINT_TO_POINTER (i + 1));
  }
  while (pass->changed->len > 0) {
    gpointer subject = g_ptr_array_steal_index_fast (pass->changed, pass->changed->len - 1);
    gint64 id = (gint64) (GPOINTER_TO_SIZE (subject) >> 1);

    if (!g_hash_table_add (seen, subject))
      continue;
    if (GPOINTER_TO_SIZE (subject) & 1 && loam_world_get_card (pass->world, id, NULL))
      g_array_append_val (cards, id);
    for (guint i = GPOINTER_TO_UINT (g_hash_table_lookup (first, subject)); i > 0; i = next[i - 1])
      g_ptr_array_add (pass->changed, all[i - 1].reader);
  }
  return cards;
}

GArray *
loam_fingerprints_take (LoamFingerprints *prints, gint64 day)
{
  g_autoptr (GHashTable) before = prints->hashes;
  g_autoptr (GHashTable) owners = g_hash_table_new (NULL, NULL);
  g_autoptr (GHashTable) ways = g_hash_table_new (g_str_hash, g_str_equal);
  g_autoptr (GArray) dependencies = g_array_new (FALSE, FALSE, sizeof (Dependency));
  g_autoptr (GPtrArray) changed = g_ptr_array_new ();
  g_autoptr (GArray) stack = g_array_new (FALSE, FALSE, sizeof (StValue));
  g_autoptr (GString) scratch = g_string_new (NULL);
  Pass pass = { prints->world,
                prints->vm,
                before,
                g_hash_table_new (NULL, NULL),
                owners,
                ways,
                dependencies,
                changed,
                stack,
                scratch,
                st_vm_find_kernel_class (prints->vm, "AgentCanvas") };

  prints->hashes = pass.after;
  for (gsize i = 0; i < G_N_ELEMENTS (ways_out); i++)
    g_hash_table_insert (ways, (gpointer) ways_out[i].name, (gpointer) ways_out[i].subject);
  take_number (&pass, ANYTHING, ++prints->n_taken);
  take_number (&pass, TODAY, day);
  take_cards (&pass);
  take_classes_and_globals (&pass);
  return list_affected_cards (&pass);
}

LoamFingerprints *
loam_fingerprints_new (LoamWorld *world)
{
  LoamFingerprints *prints = g_new0 (LoamFingerprints, 1);

  prints->world = world;
  prints->vm = loam_world_get_vm (world);
  prints->hashes = g_hash_table_new (NULL, NULL);
  return prints;
}

void
loam_fingerprints_free (LoamFingerprints *prints)
{
  g_hash_table_unref (prints->hashes);
  g_free (prints);
}
