#include "agent/declarations.h"

#include "base/text.h"
#include "store/guard.h"

#include <string.h>

#define MAX_NAME_LENGTH 80
#define MAX_LOSSES 12

typedef struct {
  StVm *vm;
  GString *out;
  LoamDeclarations *declarations;
} Reading;

void
loam_declarations_free (LoamDeclarations *declarations)
{
  g_array_unref (declarations->renames);
  g_hash_table_unref (declarations->names);
  g_hash_table_unref (declarations->classes);
  g_free (declarations);
}

/* ---- Reading ---- */

static gboolean
refuse_name (Reading *reading, const char *argument, const char *name, const char *cause)
{
  g_string_append_printf (reading->out, "“%s” names “", argument);
  loam_text_append_line (reading->out, name, MAX_NAME_LENGTH);
  g_string_append_printf (reading->out, "”, but %s", cause);
  return FALSE;
}

static void
append_names (GString *out, const char *const *names)
{
  for (; *names; names++)
    g_string_append_printf (out, "%s%s", out->len > 0 ? ", " : "", *names);
}

static gboolean
refuse_member (Reading *reading, const char *argument, const char *name, const StClass *klass)
{
  g_autoptr (GString) names = g_string_new (NULL);

  append_names (names, st_class_slot_names (klass));
  append_names (names, st_class_slot_names (st_class_class_side (klass)));
  append_names (names, st_class_definition (klass)->class_variables);
  refuse_name (reading, argument, name, "the class has no such slot or variable now. It has: ");
  loam_text_append_line (reading->out, names->len > 0 ? names->str : "none", 600);
  g_string_append_c (reading->out, '.');
  return FALSE;
}

/* "Diary.items", "Diary class.items" or "Diary". */
static StClass *
find_class (StVm *vm, const char *name)
{
  g_autofree char *class_name = g_strndup (name, strcspn (name, "."));
  StClass *klass = st_vm_find_class (vm, class_name);

  return klass && !st_class_is_kernel (klass) ? st_class_instance_side (klass) : NULL;
}

static const char *
member_of (const char *name)
{
  const char *dot = strrchr (name, '.');

  return g_intern_string (dot ? dot + 1 : name);
}

/* Subclasses are listed now, because the call may give them another superclass. */
static void
declare (Reading *reading, StClass *klass, const char *member)
{
  g_autoptr (GPtrArray) classes = st_vm_list_classes (reading->vm);

  g_hash_table_add (reading->declarations->classes, klass);
  for (guint i = 0; i < classes->len; i++) {
    const StClass *each = classes->pdata[i];

    if (st_class_inherits (each, klass))
      g_hash_table_add (reading->declarations->names,
                        (gpointer) (member ? loam_member_name (each, member)
                                           : g_intern_string (st_class_name (each))));
  }
}

/* Answers NULL if it names no slot or variable of one of the world's classes. */
static StClass *
read_member (Reading *reading, const char *argument, const char *name)
{
  StClass *klass = strchr (name, '.') ? find_class (reading->vm, name) : NULL;

  if (!klass) {
    refuse_name (reading, argument, name,
                 "this world has nothing of that name. Write a class of the world, a full stop and "
                 "the present name of its slot or variable, as in Diary.items.");
    return NULL;
  }
  if (!loam_class_has_member (klass, member_of (name))) {
    refuse_member (reading, argument, name, klass);
    return NULL;
  }
  declare (reading, klass, member_of (name));
  return klass;
}

static gboolean
read_discarded (Reading *reading, const char *name)
{
  StClass *klass = !strchr (name, '.') ? find_class (reading->vm, name) : NULL;

  if (klass)
    declare (reading, klass, NULL);
  else if (st_variable_get (reading->vm, NULL, name) != ST_NONE)
    g_hash_table_add (reading->declarations->names, (gpointer) g_intern_string (name));
  else
    return read_member (reading, "discard", name) != NULL;
  return TRUE;
}

static gboolean
read_discard (Reading *reading, JsonNode *list)
{
  gboolean is_list = !list || JSON_NODE_HOLDS_ARRAY (list);

  if (loam_json_string (list, ""))
    return *loam_json_text (list, "") == '\0'
           || read_discarded (reading, loam_json_text (list, ""));
  for (guint i = 0; is_list && i < loam_json_length (list); i++) {
    const char *name = loam_json_string (loam_json_at (list, i), "");

    is_list = name != NULL;
    if (is_list && !read_discarded (reading, name))
      return FALSE;
  }
  if (!is_list)
    g_string_append (reading->out, "“discard” must be a list of names, such as [\"Diary.items\"].");
  return is_list;
}

static gboolean
read_rename (Reading *reading, const char *name, const char *to)
{
  GArray *renames = reading->declarations->renames;
  LoamRename rename = { read_member (reading, "renames", name), member_of (name), member_of (to) };

  if (!rename.klass)
    return FALSE;
  if (rename.from == rename.to)
    return refuse_name (reading, "renames", name, "gives it the name that it has.");
  for (guint i = 0; i < renames->len; i++) {
    const LoamRename *other = &g_array_index (renames, LoamRename, i);

    if (other->klass == rename.klass && (other->to == rename.to || other->from == rename.from))
      return refuse_name (reading, "renames", name, "another entry has its old or its new name.");
  }
  g_array_append_val (renames, rename);
  return TRUE;
}

static gboolean
read_renames (Reading *reading, JsonNode *object)
{
  gboolean is_object = loam_json_is_object (object);
  g_autoptr (GList) names =
      is_object ? json_object_get_members (json_node_get_object (object)) : NULL;

  if (!object || loam_json_is (object, "", "")
      || (JSON_NODE_HOLDS_ARRAY (object) && loam_json_length (object) == 0))
    return TRUE;
  for (const GList *name = names; is_object && name; name = name->next) {
    const char *to =
        loam_json_string (json_object_get_member (json_node_get_object (object), name->data), "");

    is_object = to != NULL;
    if (is_object && !read_rename (reading, name->data, to))
      return FALSE;
  }
  if (!is_object)
    g_string_append (reading->out, "“renames” must be an object from old names to new ones, "
                                   "such as {\"Diary.items\": \"entries\"}.");
  return is_object;
}

/* Some models write a list or an object as JSON inside a string. */
static gboolean
read_argument (Reading *reading, JsonNode *arguments, const char *name,
               gboolean (*read) (Reading *, JsonNode *))
{
  g_autoptr (JsonNode) inner = loam_json_parse (loam_json_text (arguments, name), -1);

  return read (reading, inner ? inner : loam_json_get (arguments, name));
}

LoamDeclarations *
loam_declarations_read (StVm *vm, JsonNode *arguments, GString *out)
{
  LoamDeclarations *declarations = g_new (LoamDeclarations, 1);
  Reading reading = { vm, out, declarations };

  *declarations =
      (LoamDeclarations){ g_array_new (FALSE, FALSE, sizeof (LoamRename)),
                          g_hash_table_new (NULL, NULL), g_hash_table_new (NULL, NULL) };
  if (read_argument (&reading, arguments, "renames", read_renames)
      && read_argument (&reading, arguments, "discard", read_discard))
    return declarations;
  g_string_append (out, "\nNothing was loaded or run. Send all of it again, corrected.\n");
  loam_declarations_free (declarations);
  return NULL;
}

/* ---- Explaining ---- */

static gboolean
is_taken (StVm *vm, const char *name)
{
  return st_vm_find_class (vm, name) || st_variable_get (vm, NULL, name) != ST_NONE;
}

char *
loam_suggest_class_name (StVm *vm, const char *taken, const char *title)
{
  GString *name = g_string_new (NULL);

  for (const char *at = title; at && g_ascii_isalpha (*at); at++)
    g_string_append_c (name, at == title ? g_ascii_toupper (*at) : *at);
  if (name->len < 3 || strstr (taken, name->str))
    g_string_truncate (name, 0);

  gsize length = g_string_append (name, taken)->len;

  for (guint number = 2; is_taken (vm, name->str); number++)
    g_string_append_printf (g_string_truncate (name, length), "%u", number);
  return g_string_free (name, FALSE);
}

static void
append_loss (GString *out, const LoamLoss *loss)
{
  const char *instances = loss->n_holders == 1 ? "instance" : "instances";

  if (loss->kind == LOAM_LOSS_SLOT)
    g_string_append_printf (out, "  It drops %s, which holds something in %u %s.\n", loss->name,
                            loss->n_holders, instances);
  else if (loss->kind == LOAM_LOSS_CLASS)
    g_string_append_printf (out, "  It removes %s, which has %u %s.\n", loss->name, loss->n_holders,
                            instances);
  else if (loss->kind == LOAM_LOSS_INITIALIZED)
    g_string_append_printf (out, "  #initialize overwrites %s, which holds something.\n",
                            loss->name);
  else
    g_string_append_printf (out, "  It drops %s, which holds something.\n", loss->name);
  if (loss->n_in_trash > 0)
    g_string_append_printf (out,
                            "    In the Trash, from which the user can restore cards: %u of %u. "
                            "Emptying the Trash frees those.\n",
                            loss->n_in_trash, loss->n_holders);
}

static void
append_ways_to_keep (GString *out, StVm *vm, const char *name)
{
  g_autofree char *class_name = g_strndup (name, strcspn (name, "."));
  g_autofree char *other = loam_suggest_class_name (vm, class_name, NULL);

  g_string_append_printf (
      out,
      "A repeated header must list every slot and variable that the class has. If one has a new "
      "name, add \"renames\": {\"%s\": \"newName\"}. To convert its contents, keep it while “code” "
      "fills the new one, and discard it in a second call. If you meant a new class, give that "
      "another name, such as %s.\n",
      name, other);
}

void
loam_explain_losses (GString *out, StVm *vm, const GArray *losses)
{
  g_autoptr (GString) names = g_string_new (NULL);
  const char *dropped = NULL;
  gboolean initializes = FALSE;

  g_string_append (out, "This call would lose the user's data.\n");
  for (guint i = 0; i < MIN (losses->len, MAX_LOSSES); i++) {
    const LoamLoss *loss = &g_array_index (losses, LoamLoss, i);

    append_loss (out, loss);
    loam_json_append (names, i > 0 ? ", %s" : "%s", loss->name);
    initializes |= loss->kind == LOAM_LOSS_INITIALIZED;
    if (!dropped && (loss->kind == LOAM_LOSS_SLOT || loss->kind == LOAM_LOSS_VARIABLE))
      dropped = loss->name;
  }
  if (losses->len > MAX_LOSSES)
    g_string_append_printf (out, "  And %u more.\n", losses->len - MAX_LOSSES);
  if (dropped)
    append_ways_to_keep (out, vm, dropped);
  if (initializes)
    g_string_append (out,
                     "Do not send #initialize to what exists: a new slot gets its value from it "
                     "by itself. A new class-side #initialize is run at once, so let it set "
                     "only what is nil, with ifNil:.\n");
  g_string_append_printf (out, "Only if the user wants that data gone, add \"discard\": [%s].\n",
                          names->str);
}
