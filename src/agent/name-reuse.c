/* A class counts as written anew if the call repeats its header, replaces one of its methods, and
 * does one of these, none of which changing a card in place calls for:
 *
 *   - it makes a new card of the class, as one does after defining a class, and shows no sign of
 *     having seen the old one;
 *   - it describes the class, by its title or else its comment, in none of the words that did;
 *   - it writes the card from scratch, and either the model has not been shown the old source, or
 *     the old card had only its view to describe it and the new view has none of those words.
 *
 * So does a card's class that stops being one. A call that does mean the old class can always say
 * so by sending the header apart from the rest. */
#include "agent/name-reuse.h"

#include "agent/declarations.h"
#include "base/text.h"
#include "store/guard.h"
#include "world/trust.h"

#include <string.h>

/* Of a method, without its selector and white space. */
#define MIN_TELLING_LENGTH 32

/* A class as the definitions would leave it. */
typedef struct {
  StClass *klass;
  char *comment;      /* As the header gives it, or NULL. */
  GHashTable *bodies; /* For each selector that the call defines, its source without white space. */
  char *title;        /* The text in its #title, if the call defines that. */
  char *view;         /* The same for its #renderOn:. */
  gboolean is_card;
  gboolean is_made; /* The code makes an instance. */
} Draft;

static void
draft_free (gpointer data)
{
  Draft *draft = data;

  g_free (draft->comment);
  g_hash_table_unref (draft->bodies);
  g_free (draft->title);
  g_free (draft->view);
  g_free (draft);
}

static gboolean
is_card_class (StVm *vm, const StClass *klass)
{
  return st_class_inherits (klass, st_vm_find_kernel_class (vm, "AgentCard"));
}

static gboolean
defines (const Draft *draft, const char *selector)
{
  return g_hash_table_contains (draft->bodies, g_intern_string (selector));
}

static char *
squeeze (const StMethod *method)
{
  GString *text = g_string_new (NULL);

  for (const char *at = st_method_source (method); *at != '\0'; at++)
    if (!g_ascii_isspace (*at))
      g_string_append_c (text, *at);
  return g_string_free (text, FALSE);
}

/* The strings in the class's own method, with spaces between them; empty if it has none. */
static char *
strings_of (StVm *vm, StClass *klass, const char *selector)
{
  const StMethod *method = st_class_method (vm, klass, selector);
  g_auto (GStrv) parts = g_strsplit (method ? st_method_source (method) : "", "'", -1);
  GString *text = g_string_new (NULL);

  for (guint i = 0; parts[i]; i++)
    if (i % 2 == 1)
      g_string_append_printf (text, "%s%s", text->len > 0 ? " " : "", parts[i]);
  return g_string_free (text, FALSE);
}

/* ---- What the call says ---- */

/* The selector may be only the start of one: "summon" stands for "summonNear:" too. */
static gboolean
sends (const char *code, const StClass *klass, const char *selector)
{
  g_autofree char *keyword = g_regex_escape_string (selector, (int) strcspn (selector, ":"));
  g_autofree char *pattern = g_strdup_printf ("\\b%s\\s+%s", st_class_name (klass), keyword);

  return code && g_regex_match_simple (pattern, code, 0, 0);
}

/* The strings in a method that the call defines, however often it does. NULL for any other. */
static char *
strings_drafted (StVm *vm, const Draft *draft, const char *selector)
{
  if (!defines (draft, selector))
    return NULL;
  return strings_of (vm, draft->klass, selector);
}

static Draft *
draft_new (StVm *vm, StClass *klass, const GArray *methods, const char *code)
{
  Draft *draft = g_new0 (Draft, 1);

  draft->klass = klass;
  draft->comment = g_strdup (st_class_definition (klass)->comment);
  draft->bodies = g_hash_table_new_full (NULL, NULL, NULL, g_free);
  draft->is_card = is_card_class (vm, klass);
  draft->is_made = sends (code, klass, "summon") || sends (code, klass, "new");
  for (guint i = 0; i < methods->len; i++) {
    const StMember *member = &g_array_index (methods, StMember, i);
    const StMethod *method = st_class_method (vm, member->klass, member->name);

    if (member->klass == klass)
      g_hash_table_insert (draft->bodies, (gpointer) member->name, squeeze (method));
    if (member->klass == st_class_class_side (klass) && sends (code, klass, member->name))
      draft->is_made |=
          g_regex_match_simple ("\\b(new|summon\\w*)\\b", st_method_source (method), 0, 0)
          && strstr (st_method_source (method), "self");
  }
  draft->title = strings_drafted (vm, draft, "title");
  draft->view = strings_drafted (vm, draft, "renderOn:");
  return draft;
}

/* Loads the definitions and takes them back. If they fail, the real load will say why. Adds each
 * class that they define or extend to "written". */
static GPtrArray *
list_drafts (StVm *vm, const StSource *definitions, const char *code, GPtrArray *written)
{
  GPtrArray *drafts = g_ptr_array_new_with_free_func (draft_free);
  gsize mark = st_write_log_mark (vm);
  g_autoptr (StLoadReport) report = st_vm_load (vm, definitions, 1, ST_LOAD_DEFAULT, NULL);
  g_autoptr (GArray) changes = st_write_log_get_changes (vm);

  for (guint i = 0; report && i < changes->len; i++) {
    const StChange *change = &g_array_index (changes, StChange, i);

    if (change->kind == ST_CHANGE_CLASS)
      g_ptr_array_add (drafts, draft_new (vm, change->klass, report->methods, code));
  }
  for (guint i = 0; report && i < report->classes->len; i++)
    g_ptr_array_add (written, st_class_instance_side (report->classes->pdata[i]));
  st_write_log_roll_back (vm, mark);
  return drafts;
}

/* ---- Against what is there ---- */

typedef struct {
  gboolean replaces; /* The draft gives an existing method another body. */
  gboolean repeats;  /* It repeats one word for word. */
} Overlap;

static Overlap
compare_methods (StVm *vm, const Draft *draft)
{
  Overlap overlap = { 0 };
  GHashTableIter iter;
  gpointer selector, body;

  g_hash_table_iter_init (&iter, draft->bodies);
  while (g_hash_table_iter_next (&iter, &selector, &body)) {
    const StMethod *old = st_class_method (vm, draft->klass, selector);
    g_autofree char *old_body = old ? squeeze (old) : NULL;

    if (old && !g_str_equal (old_body, body))
      overlap.replaces = TRUE;
    /* Short methods, such as accessors, come out the same by chance, and so does #initialize. */
    else if (old && !g_str_equal (selector, "initialize"))
      overlap.repeats |= strlen (body) >= strlen (selector) + MIN_TELLING_LENGTH;
  }
  return overlap;
}

/* Words from the class's name would fit any use of that name, so they are no evidence. */
static GHashTable *
list_telling_words (const char *text, const char *class_name)
{
  GHashTable *words = loam_text_keywords (text);
  g_auto (GStrv) name = loam_text_words (class_name);

  for (char **word = name; *word; word++)
    g_hash_table_remove (words, *word);
  return words;
}

static gboolean
is_about_something_else (const char *text, const char *old_text, const char *class_name)
{
  g_autoptr (GHashTable) words = list_telling_words (text, class_name);

  return g_hash_table_size (words) > 0 && loam_text_count_keywords (old_text, words) == 0;
}

static gboolean
is_described_anew (StVm *vm, const Draft *draft)
{
  const char *comment = st_class_definition (draft->klass)->comment;
  const char *name = st_class_name (draft->klass);
  g_autofree char *title = strings_of (vm, draft->klass, "title");
  g_autofree char *old_text = g_strconcat (title, " ", comment, NULL);

  if ((!comment && *title == '\0') || (comment && g_strcmp0 (comment, draft->comment) == 0))
    return FALSE;
  if (draft->title && *draft->title != '\0')
    return is_about_something_else (draft->title, old_text, name);
  return comment && draft->comment && is_about_something_else (draft->comment, old_text, name);
}

/* A call that leaves out what every new card needs, or that describes the class as it was
 * described, was written with the old one in view. */
static gboolean
builds_on_old (StVm *vm, const Draft *draft)
{
  static const char *const essentials[] = { "initialize", "renderOn:", "run" };
  const char *comment = st_class_definition (draft->klass)->comment;
  g_autofree char *title = strings_of (vm, draft->klass, "title");
  g_autoptr (GHashTable) words = list_telling_words (title, st_class_name (draft->klass));

  for (guint i = 0; i < G_N_ELEMENTS (essentials); i++)
    if (st_class_method (vm, draft->klass, essentials[i]) && !defines (draft, essentials[i]))
      return TRUE;
  return (comment && g_strcmp0 (comment, draft->comment) == 0)
         || (g_hash_table_size (words) > 0 && g_strcmp0 (title, draft->title) == 0);
}

/* Whether its title or comment shares a word with the old ones, which an unrelated class is
 * unlikely to do. */
static gboolean
is_described_alike (StVm *vm, const Draft *draft)
{
  g_autofree char *title = strings_of (vm, draft->klass, "title");
  g_autofree char *old_text =
      g_strconcat (title, " ", st_class_definition (draft->klass)->comment, NULL);
  g_autofree char *text = g_strconcat (draft->title ? draft->title : "", " ", draft->comment, NULL);
  g_autoptr (GHashTable) words = list_telling_words (text, st_class_name (draft->klass));

  return loam_text_count_keywords (old_text, words) > 0;
}

static gboolean
has_own_slots (const StClass *klass)
{
  const StClass *base = klass;

  while (base && !st_class_is_kernel (base))
    base = st_class_superclass (base);
  return st_class_n_slots (klass) > (base ? st_class_n_slots (base) : 0);
}

static gboolean
shows_something_else (StVm *vm, const Draft *draft)
{
  g_autofree char *view = strings_of (vm, draft->klass, "renderOn:");

  return draft->view && *view != '\0' && !st_class_definition (draft->klass)->comment
         && !st_class_method (vm, draft->klass, "title") && defines (draft, "initialize")
         && is_about_something_else (draft->view, view, st_class_name (draft->klass));
}

/* Answers why it seems so, or NULL. */
static const char *
find_sign_of_reuse (StVm *vm, const Draft *draft, gboolean was_shown)
{
  Overlap overlap = compare_methods (vm, draft);

  if (is_card_class (vm, draft->klass) && !draft->is_card)
    return "it would no longer be a card";
  if (!overlap.replaces)
    return NULL;
  if (draft->is_card && draft->is_made && !builds_on_old (vm, draft))
    return "it repeats the header, replaces methods and makes a new card";
  if (is_described_anew (vm, draft))
    return "it repeats the header, replaces methods and describes something else";
  if (!draft->is_card || !has_own_slots (draft->klass) || builds_on_old (vm, draft)
      || is_described_alike (vm, draft) || overlap.repeats
      || !(draft->view || defines (draft, "run")))
    return NULL;
  if (shows_something_else (vm, draft))
    return "it repeats the header, and writes a view that has nothing of the old one";
  return was_shown ? NULL
                   : "it writes the card from scratch, and you have not read its source, which "
                     "search_image has";
}

static void
explain (GString *out, LoamWorld *world, const Draft *draft, const char *sign)
{
  StVm *vm = loam_world_get_vm (world);
  const char *name = st_class_name (draft->klass);
  const char *comment = st_class_definition (draft->klass)->comment;
  g_autoptr (GArray) cards = loam_world_list_cards_of (world, draft->klass);
  g_autofree char *other = loam_suggest_class_name (vm, name, draft->title);

  g_string_append_printf (out, "There is already a class %s", name);
  if (comment) {
    g_string_append (out, " (“");
    loam_text_append_line (out, comment, 160);
    g_string_append (out, "”)");
  }
  if (cards->len > 0)
    g_string_append_printf (out, ", and card %" G_GINT64_FORMAT " of the user's is one",
                            g_array_index (cards, gint64, 0));
  else
    g_string_append (out, ", and the user's data or the Trash has instances of it");
  g_string_append_printf (
      out,
      ". This call would turn it into something else: %s.\n"
      "For a new class, use another name, such as %s. To change the existing one, which needs no "
      "new summon, send the header in one call and the methods in the next, and keep its slots or "
      "name them in \"renames\". Only if the user wants it replaced, add \"discard\": [\"%s\"].\n",
      sign, other, name);
}

/* Refuses to change an untrusted class, or the user would be asked to trust code that is not what
 * was imported. */
static gboolean
spares_waiting_classes (LoamWorld *world, const GPtrArray *written, GString *out)
{
  for (guint i = 0; i < written->len; i++) {
    const StClass *klass = written->pdata[i];

    if (st_class_is_removed (klass) || !loam_world_class_waits (world, klass))
      continue;

    g_autofree char *other =
        loam_suggest_class_name (loam_world_get_vm (world), st_class_name (klass), NULL);

    g_string_append_printf (
        out,
        "There is already a class %s, which was imported and waits for the user's trust. "
        "It cannot be changed until they press Trust on its card.\n"
        "For a new class, use another name, such as %s.\n",
        st_class_name (klass), other);
    return FALSE;
  }
  return TRUE;
}

gboolean
loam_check_name_reuse (LoamToolState *state, const StSource *definitions, const char *code,
                       GHashTable *known, GString *out)
{
  StVm *vm = loam_world_get_vm (state->world);
  g_autoptr (GPtrArray) written = g_ptr_array_new ();
  g_autoptr (GPtrArray) drafts = list_drafts (vm, definitions, code, written);

  if (!spares_waiting_classes (state->world, written, out))
    return FALSE;
  for (guint i = 0; i < drafts->len; i++) {
    const Draft *draft = drafts->pdata[i];

    /* A class that this action made holds no user data yet, so the model may rewrite it freely. */
    if (st_class_is_removed (draft->klass))
      g_hash_table_add (state->own_classes, draft->klass);
    if (g_hash_table_contains (state->own_classes, draft->klass)
        || g_hash_table_contains (known, draft->klass))
      continue;

    const char *sign = find_sign_of_reuse (
        vm, draft, g_hash_table_contains (state->shown, st_class_name (draft->klass)));

    if (sign && loam_store_holds_instances (loam_world_get_store (state->world), draft->klass)) {
      explain (out, state->world, draft, sign);
      return FALSE;
    }
  }
  return TRUE;
}
