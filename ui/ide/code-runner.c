#include "ide/code-runner.h"

#include "base/util.h"
#include "ide/ide-page.h"
#include "ide/inspector/inspector.h"
#include "ide/outcome-bar.h"

struct _LoamCodeRunner {
  AdwBin parent_instance;
  LoamCodeEditor *editor;
  GtkLabel *placeholder;
  LoamOutcomeBar *outcome;
  GtkWidget *buttons;

  LoamHandle *object;
  guint n_waiting;
  gboolean is_running;
  guint version; /* Of the text. */
};

typedef struct {
  LoamCodeRunner *runner;
  char *code;
  guint start;
  guint version;
  gboolean inspects;
} Evaluation;

enum { PROP_LABEL = 1, PROP_PLACEHOLDER };
static guint starting_signal, ended_signal;

G_DEFINE_FINAL_TYPE (LoamCodeRunner, loam_code_runner, ADW_TYPE_BIN)

static gboolean
can_stop (LoamCodeRunner *self)
{
  return self->n_waiting > 0 || self->is_running;
}

static void
update_stop (LoamCodeRunner *self)
{
  gtk_widget_action_set_enabled (GTK_WIDGET (self), "code.stop", can_stop (self));
}

LoamCodeEditor *
loam_code_runner_get_editor (LoamCodeRunner *self)
{
  return self->editor;
}

void
loam_code_runner_set_object (LoamCodeRunner *self, LoamHandle *object)
{
  g_clear_pointer (&self->object, loam_handle_unref);
  self->object = object ? loam_handle_ref (object) : NULL;
  loam_outcome_bar_clear (self->outcome);
}

void
loam_code_runner_set_running (LoamCodeRunner *self, gboolean running)
{
  self->is_running = running;
  update_stop (self);
}

/* Evaluating */

static void
show_outcome (LoamCodeRunner *self, const Evaluation *evaluation, const LoamEvaluated *evaluated)
{
  guint position = evaluation->start + evaluated->position;

  loam_outcome_bar_clear (self->outcome);
  if (evaluated->state == LOAM_EVALUATED_SYNTAX_ERROR && evaluation->version == self->version)
    loam_code_editor_add_problem (self->editor, TRUE, position, position, evaluated->text);
  else if (evaluated->state == LOAM_EVALUATED && evaluated->inspected)
    loam_inspect (GTK_WIDGET (self), evaluated->inspected, evaluation->code);
  else if (evaluated->state == LOAM_EVALUATED && evaluation->inspects)
    loam_inspect (GTK_WIDGET (self), evaluated->value, evaluation->code);
  else
    loam_outcome_bar_show (self->outcome, evaluated, evaluation->code);
}

static void
on_evaluated (GObject *source, GAsyncResult *result, gpointer data)
{
  g_autofree Evaluation *evaluation = data;
  g_autoptr (LoamCodeRunner) self = evaluation->runner;
  g_autoptr (LoamEvaluated) evaluated = loam_session_finish (result, NULL);

  if (evaluated && loam_ide_page_get_session (self)) {
    self->n_waiting--;
    update_stop (self);
    show_outcome (self, evaluation, evaluated);
    g_signal_emit (self, ended_signal, 0);
  }
  g_free (evaluation->code);
}

static void
evaluate (LoamCodeRunner *self, LoamEvaluateMode mode, gboolean inspects)
{
  guint start;
  g_autofree char *code = loam_code_editor_dup_selection (self->editor, &start);

  if (loam_is_blank (code) || !loam_ide_page_get_session (self))
    return;

  Evaluation *evaluation = g_new (Evaluation, 1);

  *evaluation =
      (Evaluation){ g_object_ref (self), g_steal_pointer (&code), start, self->version, inspects };
  g_signal_emit (self, starting_signal, 0);
  loam_code_editor_hide_completion (self->editor);
  loam_code_editor_clear_problems (self->editor);
  loam_outcome_bar_show_running (self->outcome);
  self->n_waiting++;
  update_stop (self);
  loam_session_evaluate (loam_ide_page_get_session (self), self->object, evaluation->code, mode,
                         on_evaluated, evaluation);
}

static const struct {
  const char *name;
  guint key;
  GdkModifierType modifiers;
  LoamEvaluateMode mode;
  gboolean inspects;
} actions[] = {
  { "code.do", GDK_KEY_d, GDK_CONTROL_MASK, LOAM_EVALUATE_DO },
  { "code.print", GDK_KEY_p, GDK_CONTROL_MASK, LOAM_EVALUATE_PRINT },
  { "code.inspect", GDK_KEY_i, GDK_CONTROL_MASK, LOAM_EVALUATE_DO, .inspects = TRUE },
  { "code.debug", GDK_KEY_d, GDK_CONTROL_MASK | GDK_SHIFT_MASK, LOAM_EVALUATE_DEBUG },
};

static void
activate (GtkWidget *widget, const char *name, GVariant *parameter)
{
  for (guint i = 0; i < G_N_ELEMENTS (actions); i++)
    if (g_str_equal (actions[i].name, name))
      evaluate (LOAM_CODE_RUNNER (widget), actions[i].mode, actions[i].inspects);
}

static void
stop (GtkWidget *widget, const char *action, GVariant *parameter)
{
  LoamCodeRunner *self = LOAM_CODE_RUNNER (widget);

  loam_session_stop_evaluations (loam_ide_page_get_session (self));
  if (self->n_waiting == 0)
    g_signal_emit (self, ended_signal, 0);
}

/* With nothing to stop or to put away, the key goes on to the window. */
static gboolean
escape (GtkWidget *widget, GVariant *arguments, gpointer data)
{
  LoamCodeRunner *self = LOAM_CODE_RUNNER (widget);

  if (can_stop (self))
    stop (widget, NULL, NULL);
  else if (gtk_widget_get_visible (GTK_WIDGET (self->outcome)))
    loam_outcome_bar_clear (self->outcome);
  else
    return FALSE;
  return TRUE;
}

/* Runs before the editor, whose completion would swallow Esc while an evaluation is running. */
static gboolean
escape_while_waiting (GtkWidget *widget, GVariant *arguments, gpointer data)
{
  return LOAM_CODE_RUNNER (widget)->n_waiting > 0 && escape (widget, arguments, data);
}

/* The type */

static void
text_changed (LoamCodeRunner *self, GtkTextBuffer *buffer)
{
  self->version++;
  gtk_widget_set_visible (GTK_WIDGET (self->placeholder),
                          gtk_text_buffer_get_char_count (buffer) == 0);
}

static gboolean
loam_code_runner_grab_focus (GtkWidget *widget)
{
  return gtk_widget_grab_focus (GTK_WIDGET (LOAM_CODE_RUNNER (widget)->editor));
}

static void
loam_code_runner_set_property (GObject *object, guint id, const GValue *value, GParamSpec *spec)
{
  LoamCodeRunner *self = LOAM_CODE_RUNNER (object);

  g_object_set_property (id == PROP_LABEL ? G_OBJECT (self->editor) : G_OBJECT (self->placeholder),
                         "label", value);
}

static void
loam_code_runner_finalize (GObject *object)
{
  g_clear_pointer (&LOAM_CODE_RUNNER (object)->object, loam_handle_unref);
  G_OBJECT_CLASS (loam_code_runner_parent_class)->finalize (object);
}

static void
install_actions (GtkWidgetClass *klass)
{
  for (guint i = 0; i < G_N_ELEMENTS (actions); i++) {
    gtk_widget_class_install_action (klass, actions[i].name, NULL, activate);
    gtk_widget_class_add_binding_action (klass, actions[i].key, actions[i].modifiers,
                                         actions[i].name, NULL);
  }
  gtk_widget_class_install_action (klass, "code.stop", NULL, stop);
  gtk_widget_class_add_binding (klass, GDK_KEY_Escape, 0, escape, NULL);
}

static void
loam_code_runner_class_init (LoamCodeRunnerClass *klass)
{
  const GParamFlags flags = G_PARAM_WRITABLE | G_PARAM_STATIC_STRINGS;
  GObjectClass *object_class = G_OBJECT_CLASS (klass);
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  object_class->set_property = loam_code_runner_set_property;
  object_class->finalize = loam_code_runner_finalize;
  widget_class->grab_focus = loam_code_runner_grab_focus;
  g_object_class_install_property (object_class, PROP_LABEL,
                                   g_param_spec_string ("label", NULL, NULL, NULL, flags));
  g_object_class_install_property (object_class, PROP_PLACEHOLDER,
                                   g_param_spec_string ("placeholder", NULL, NULL, NULL, flags));
  starting_signal = loam_signal_new (klass, "starting", G_TYPE_NONE);
  ended_signal = loam_signal_new (klass, "ended", G_TYPE_NONE);
  install_actions (widget_class);
  g_type_ensure (LOAM_TYPE_CODE_EDITOR);
  g_type_ensure (LOAM_TYPE_OUTCOME_BAR);
  loam_widget_class_set_template (widget_class, "/ide/code-runner.ui");
  gtk_widget_class_bind_template_child (widget_class, LoamCodeRunner, editor);
  gtk_widget_class_bind_template_child (widget_class, LoamCodeRunner, placeholder);
  gtk_widget_class_bind_template_child (widget_class, LoamCodeRunner, outcome);
  gtk_widget_class_bind_template_child (widget_class, LoamCodeRunner, buttons);
}

static void
loam_code_runner_init (LoamCodeRunner *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  /* In some languages the four are wider than the panel. */
  LOAM_FOR_EACH_CHILD (button, self->buttons)
    gtk_label_set_ellipsize (GTK_LABEL (gtk_button_get_child (GTK_BUTTON (button))),
                             PANGO_ELLIPSIZE_END);
  g_signal_connect_object (loam_code_editor_get_buffer (self->editor), "changed",
                           G_CALLBACK (text_changed), self, G_CONNECT_SWAPPED);
  loam_widget_capture_key (self, GDK_KEY_Escape, 0, escape_while_waiting, NULL);
  update_stop (self);
}
