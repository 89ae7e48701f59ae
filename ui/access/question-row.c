#include "access/question-row.h"

#include <glib/gi18n.h>

#include "base/util.h"

struct _LoamQuestionRow {
  AdwBin parent_instance;
  GtkLabel *heading;
  GtkLabel *body;
  GtkEditable *value;
  GtkButton *no;
  GtkButton *always;

  LoamSession *session;
  LoamQuestion *question;
};

G_DEFINE_FINAL_TYPE (LoamQuestionRow, loam_question_row, ADW_TYPE_BIN)

static void
answer (LoamQuestionRow *self, LoamAnswer choice)
{
  const char *value = self->question->secret ? gtk_editable_get_text (self->value) : NULL;

  if (choice != LOAM_ANSWER_NO && value && *value == '\0')
    gtk_widget_grab_focus (GTK_WIDGET (self->value));
  else
    loam_session_answer (self->session, self->question->id, choice, value);
}

static void
answer_no (LoamQuestionRow *self)
{
  answer (self, LOAM_ANSWER_NO);
}

static void
answer_once (LoamQuestionRow *self)
{
  answer (self, LOAM_ANSWER_ONCE);
}

static void
answer_always (LoamQuestionRow *self)
{
  answer (self, LOAM_ANSWER_ALWAYS);
}

static void
loam_question_row_finalize (GObject *object)
{
  loam_question_unref (LOAM_QUESTION_ROW (object)->question);
  G_OBJECT_CLASS (loam_question_row_parent_class)->finalize (object);
}

static void
loam_question_row_class_init (LoamQuestionRowClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = loam_question_row_finalize;
  gtk_widget_class_set_accessible_role (widget_class, GTK_ACCESSIBLE_ROLE_ALERT);
  loam_widget_class_set_template (widget_class, "/access/question-row.ui");
  gtk_widget_class_bind_template_child (widget_class, LoamQuestionRow, heading);
  gtk_widget_class_bind_template_child (widget_class, LoamQuestionRow, body);
  gtk_widget_class_bind_template_child (widget_class, LoamQuestionRow, value);
  gtk_widget_class_bind_template_child (widget_class, LoamQuestionRow, no);
  gtk_widget_class_bind_template_child (widget_class, LoamQuestionRow, always);
  gtk_widget_class_bind_template_callback (widget_class, answer_no);
  gtk_widget_class_bind_template_callback (widget_class, answer_once);
  gtk_widget_class_bind_template_callback (widget_class, answer_always);
}

static void
loam_question_row_init (LoamQuestionRow *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}

/* The host is the only text in the heading that the world controls, so a card's title cannot spoof
 * it. */
static char *
heading_for (const LoamQuestion *question)
{
  if (question->secret)
    return g_strdup_printf (_ ("Enter a Secret for %s"), question->host);
  if (question->writes)
    return g_strdup_printf (_ ("Send Data to %s?"), question->host);
  return g_strdup_printf (_ ("Read From %s?"), question->host);
}

static char *
body_for (const LoamQuestion *question, const char *title)
{
  g_autofree char *who = title ? g_strdup_printf (_ ("The card “%s”"), title)
                               : g_strdup (_ ("Code that you asked for"));

  if (question->secret)
    /* Translators: the first is “The card …” or “Code that you asked for”, here and below. */
    return g_strdup_printf (
        _ ("%s needs the secret “%s”. It goes only to this host, and no code can read it."), who,
        question->secret);
  if (question->carries_secret)
    return g_strdup_printf (
        question->writes
            ? _ ("%s wants to send to it with your secret for this host, which cannot be undone. "
                 "“Always” holds for every card in this world.")
            : _ ("%s wants to read from it with your secret for this host, acting as you. "
                 "“Always” holds for every card in this world."),
        who);
  if (question->writes)
    return g_strdup_printf (_ ("%s wants to send to it, which cannot be undone. “Always” holds for "
                               "every card in this world."),
                            who);
  return g_strdup_printf (
      _ ("%s wants to read from it. The host sees what is asked for, which can include your data. "
         "“Always” holds for every card in this world."),
      who);
}

GtkWidget *
loam_question_row_new (LoamSession *session, LoamQuestion *question, const char *title)
{
  LoamQuestionRow *self = g_object_new (LOAM_TYPE_QUESTION_ROW, NULL);
  g_autofree char *heading = heading_for (question);
  g_autofree char *body = body_for (question, title);

  self->session = session;
  self->question = loam_question_ref (question);
  gtk_label_set_text (self->heading, heading);
  gtk_label_set_text (self->body, body);
  loam_widget_set_accessible_label (GTK_WIDGET (self), heading);
  if (question->secret) {
    gtk_widget_set_visible (GTK_WIDGET (self->value), TRUE);
    gtk_button_set_label (self->no, _ ("Cancel"));
    gtk_button_set_label (self->always, _ ("Save"));
  }
  return GTK_WIDGET (self);
}

LoamQuestion *
loam_question_row_get_question (LoamQuestionRow *self)
{
  return self->question;
}
