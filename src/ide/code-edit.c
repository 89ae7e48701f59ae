#include "ide/code-edit.h"

#include <glib/gi18n.h>

#include "code/words.h"
#include "ide/code-problems.h"
#include "ide/code-values.h"
#include "st-tonel.h"
#include "world/debuggable.h"
#include "world/edits.h"

typedef struct {
  LoamWorld *world;
  StVm *vm;
  const LoamCodeEdit *edit;
  StClass *klass; /* NULL for a definition that makes its class. */
  LoamAction *action;
  LoamEditOutcome *outcome;
} Editing;

/* Takes the summary. */
static void
summarize (Editing *self, char *summary)
{
  loam_action_set_summary (self->action, summary);
  g_free (summary);
}

/* ---- Methods ---- */

static StMethod *
find_replaced (Editing *self)
{
  g_autoptr (LoamWords) words = loam_words_read (self->edit->text, TRUE);

  for (guint i = 0; i < words->all->len; i++)
    if (loam_words_get (words, i)->kind == LOAM_WORD_SELECTOR)
      return st_class_method (self->vm, self->klass, loam_words_get (words, i)->name);
  return NULL;
}

/* A class's own #initialize runs when it is first defined, as it does when the model defines it. */
static void
initialize_class (Editing *self)
{
  LoamJobOptions options = { .kind = LOAM_JOB_BACKGROUND, .action = self->action };
  StValue klass = st_class_value (st_class_instance_side (self->klass));
  g_autoptr (LoamJob) job = loam_job_new_send (self->world, &options, klass, "initialize", NULL, 0);
  g_autofree char *failure =
      loam_job_run (job) ? NULL : loam_failure_summary (loam_job_get_failure (job));

  if (failure)
    loam_code_problems_add (self->outcome->problems, FALSE, 0, 0, failure);
}

static gboolean
compile_method (Editing *self, GError **error)
{
  LoamEditOutcome *outcome = self->outcome;
  const StMethod *old = find_replaced (self);
  const char *wanted = self->edit->protocol;
  g_autofree char *protocol = g_strdup (!wanted && old ? st_method_protocol (old) : wanted);
  StMethod *method =
      st_class_compile (self->vm, self->klass, self->edit->text,
                        g_strcmp0 (protocol, "") == 0 ? NULL : protocol, ST_DEFINE_DEFAULT, error);

  if (!method)
    return FALSE;
  outcome->selector = g_strdup (st_method_selector (method));
  outcome->replaced = old != NULL;
  /* Translators: a class and a selector. */
  summarize (self, g_strdup_printf (old ? _ ("Edited %s>>%s") : _ ("Added %s>>%s"),
                                    outcome->class_name, outcome->selector));
  if (!loam_world_save_method (self->world, self->action, method, error))
    return FALSE;
  loam_problems_add_warnings (outcome->problems, self->vm,
                              st_class_method (self->vm, self->klass, outcome->selector));
  if (!outcome->replaced && st_class_is_meta (self->klass)
      && g_str_equal (outcome->selector, "initialize"))
    initialize_class (self);
  return TRUE;
}

static gboolean
remove_method (Editing *self, GError **error)
{
  self->outcome->selector = g_strdup (self->edit->text);
  summarize (self,
             g_strdup_printf (_ ("Removed %s>>%s"), self->outcome->class_name, self->edit->text));
  return st_class_remove_method (self->vm, self->klass, self->edit->text, error)
         && loam_world_finish_turn (self->world, self->action, error);
}

/* ---- Classes ---- */

static gboolean
load (Editing *self, const char *tonel, GError **error)
{
  g_autoptr (StLoadReport) report =
      loam_world_load (self->world, self->action, &(StSource){ NULL, tonel, strlen (tonel) }, 1,
                       ST_LOAD_DEFAULT, error);

  for (guint i = 0; report && i < report->warnings->len; i++)
    loam_code_problems_add (self->outcome->problems, FALSE, 0, 0, report->warnings->pdata[i]);
  return report != NULL;
}

/* The class that the text defines, found by loading it and rolling that back. A typo in the name
 * must not reshape another class. */
static StClass *
find_defined (Editing *self, GError **error)
{
  const char *text = self->edit->text;
  gsize mark = st_write_log_mark (self->vm);
  g_autoptr (StLoadReport) report =
      st_vm_load (self->vm, &(StSource){ NULL, text, strlen (text) }, 1, ST_LOAD_DEFAULT, error);

  st_write_log_roll_back (self->vm, mark);
  if (!report)
    return NULL;
  for (guint i = 0; i < report->classes->len; i++) {
    StClass *klass = report->classes->pdata[i];

    if (klass != self->klass && !st_class_is_removed (klass))
      return loam_fail_null (
          error, ST_ERROR, ST_ERROR_DEFINITION,
          _ ("There is already a class named %s. Choose another name, or open that class to "
             "change it."),
          st_class_name (klass));
  }
  if (report->classes->len > 0)
    return report->classes->pdata[0];
  g_set_error_literal (error, ST_ERROR, ST_ERROR_DEFINITION, _ ("This text defines no class."));
  return NULL;
}

static gboolean
define_class (Editing *self, GError **error)
{
  StClass *klass = find_defined (self, error);

  if (!klass)
    return FALSE;
  loam_set_string (&self->outcome->class_name, st_class_name (klass));
  self->outcome->replaced = klass == self->klass;
  summarize (self, g_strdup_printf (klass == self->klass ? _ ("Edited the class %s")
                                                         : _ ("Added the class %s"),
                                    st_class_name (klass)));
  return load (self, self->edit->text, error);
}

static gboolean
add_slot (Editing *self, GError **error)
{
  StClassDefinition definition = *st_class_definition (st_class_instance_side (self->klass));
  const char *const **list =
      st_class_is_meta (self->klass) ? &definition.class_slots : &definition.slots;
  g_autoptr (GStrvBuilder) builder = g_strv_builder_new ();
  g_autofree char *tonel = NULL;
  g_auto (GStrv) names = NULL;

  g_strv_builder_addv (builder, (const char **) *list);
  g_strv_builder_add (builder, self->edit->text);
  names = g_strv_builder_end (builder);
  *list = (const char *const *) names;
  tonel = st_tonel_write_class (&definition, ST_TONEL_FILE);
  summarize (self, g_strdup_printf (_ ("Added the slot %s to %s"), self->edit->text,
                                    self->outcome->class_name));
  return load (self, tonel, error);
}

static gboolean
remove_class (Editing *self, GError **error)
{
  StClass *klass = st_class_instance_side (self->klass);
  g_autoptr (GArray) cards = loam_world_list_cards_of (self->world, klass);

  self->outcome->n_deleted_cards = cards->len;
  summarize (self, g_strdup_printf (_ ("Removed the class %s"), st_class_name (klass)));
  return st_class_remove (self->vm, klass, error)
         && loam_world_delete_cards (self->world, self->action, cards, error);
}

static gboolean
carry_out (Editing *self, GError **error)
{
  static gboolean (*const steps[]) (Editing *, GError **) = {
    [LOAM_EDIT_METHOD] = compile_method,     [LOAM_EDIT_DEFINITION] = define_class,
    [LOAM_EDIT_ADD_SLOT] = add_slot,         [LOAM_EDIT_REMOVE_METHOD] = remove_method,
    [LOAM_EDIT_REMOVE_CLASS] = remove_class,
  };

  if (self->klass || self->edit->kind == LOAM_EDIT_DEFINITION)
    return steps[self->edit->kind](self, error);
  return loam_fail (error, ST_ERROR, ST_ERROR_DEFINITION, _ ("The class %s no longer exists."),
                    self->edit->class_name);
}

LoamEditOutcome *
loam_code_edit (LoamWorld *world, const LoamCodeEdit *edit)
{
  g_autoptr (LoamAction) action = loam_action_new (LOAM_ACTOR_USER, "");
  g_autoptr (GError) error = NULL;
  StVm *vm = loam_world_get_vm (world);
  LoamEditOutcome *outcome = g_new0 (LoamEditOutcome, 1);
  Editing self = { world, vm, edit, st_vm_find_class (vm, edit->class_name), action, outcome };
  gsize mark = st_write_log_mark (vm);

  outcome->problems = loam_code_problems_new ();
  outcome->class_name = g_strdup (edit->class_name);
  outcome->is_done = carry_out (&self, &error);
  outcome->action = (gint64) loam_action_get_id (action);
  if (!outcome->is_done) {
    st_write_log_roll_back (vm, mark);
    loam_problems_add_error (outcome->problems, edit->text ? edit->text : "", error);
  }
  return outcome;
}
