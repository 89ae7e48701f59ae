#include "ide/code-editor.h"

#include <glib/gi18n.h>

#include "base/util.h"
#include "ide/code-style.h"
#include "ide/code-wrap.h"
#include "ide/completer.h"

/* The text needs the room. Further problems are underlined, and are listed as these are mended. */
#define MAX_LISTED 3

struct _LoamCodeEditor {
  AdwBin parent_instance;
  GtkTextView *view;
  GtkListBox *problems;

  GtkTextBuffer *buffer;
  GtkTextMark *highlight_mark;
  GArray *problem_starts; /* Of guint, one for each row. */
  gboolean has_error;
  gboolean is_loading;
  gboolean is_method;
  char *class_name;
  GStrv variables;
};

enum { PROP_LABEL = 1, PROP_READ_ONLY, PROP_LINE_NUMBERS, PROP_IS_METHOD };
static guint changed_signal;

G_DEFINE_FINAL_TYPE (LoamCodeEditor, loam_code_editor, ADW_TYPE_BIN)

void
loam_code_editor_hide_completion (LoamCodeEditor *self)
{
  gtk_source_completion_hide (gtk_source_view_get_completion (GTK_SOURCE_VIEW (self->view)));
}

GtkTextBuffer *
loam_code_editor_get_buffer (LoamCodeEditor *self)
{
  return self->buffer;
}

/* Text */

void
loam_code_editor_set_text (LoamCodeEditor *self, const char *text)
{
  g_autofree char *valid = g_utf8_make_valid (text, -1);
  GtkTextIter start;

  self->is_loading = TRUE;
  gtk_text_buffer_begin_irreversible_action (self->buffer);
  gtk_text_buffer_set_text (self->buffer, valid, -1);
  gtk_text_buffer_end_irreversible_action (self->buffer);
  self->is_loading = FALSE;
  loam_code_editor_clear_problems (self);
  gtk_text_buffer_set_modified (self->buffer, FALSE);
  gtk_text_buffer_get_start_iter (self->buffer, &start);
  gtk_text_buffer_place_cursor (self->buffer, &start);
}

char *
loam_code_editor_dup_text (LoamCodeEditor *self)
{
  GtkTextIter start, end;

  gtk_text_buffer_get_bounds (self->buffer, &start, &end);
  return gtk_text_iter_get_text (&start, &end);
}

static void
get_iter (LoamCodeEditor *self, GtkTextIter *iter, guint position)
{
  g_autofree char *text = loam_code_editor_dup_text (self);

  gtk_text_buffer_get_iter_at_offset (self->buffer, iter,
                                      (int) g_utf8_strlen (text, MIN (position, strlen (text))));
}

static guint
get_position (LoamCodeEditor *self, const GtkTextIter *iter)
{
  g_autofree char *before = NULL;
  GtkTextIter start;

  gtk_text_buffer_get_start_iter (self->buffer, &start);
  before = gtk_text_iter_get_text (&start, iter);
  return strlen (before);
}

char *
loam_code_editor_dup_selection (LoamCodeEditor *self, guint *start)
{
  GtkTextIter first, last;

  if (!gtk_text_buffer_get_selection_bounds (self->buffer, &first, &last)) {
    gtk_text_iter_set_line_offset (&first, 0);
    if (!gtk_text_iter_ends_line (&last))
      gtk_text_iter_forward_to_line_end (&last);
  }
  *start = get_position (self, &first);
  return gtk_text_iter_get_text (&first, &last);
}

void
loam_code_editor_set_read_only (LoamCodeEditor *self, gboolean read_only)
{
  gtk_text_view_set_editable (self->view, !read_only);
  gtk_text_view_set_accepts_tab (self->view, !read_only);
}

void
loam_code_editor_set_scope (LoamCodeEditor *self, const char *class_name,
                            const char *const *variables)
{
  loam_set_string (&self->class_name, class_name);
  g_strfreev (self->variables);
  self->variables = g_strdupv ((GStrv) variables);
}

const char *const *
loam_code_editor_get_variables (LoamCodeEditor *self)
{
  return (const char *const *) self->variables;
}

LoamCodeQuery
loam_code_editor_make_query (LoamCodeEditor *self)
{
  GtkTextIter cursor;

  gtk_text_buffer_get_selection_bounds (self->buffer, &cursor, NULL);
  return (LoamCodeQuery){ .class_name = self->class_name,
                          .text = loam_code_editor_dup_text (self),
                          .at_position = TRUE,
                          .position = get_position (self, &cursor),
                          .is_method = self->is_method };
}

/* The parameter is a LoamFindKind. */
static void
find_at_cursor (GtkWidget *widget, const char *action, GVariant *kind)
{
  LoamCodeQuery query = loam_code_editor_make_query (LOAM_CODE_EDITOR (widget));

  gtk_widget_activate_action (widget, "world.find-code-at", "(issub)", g_variant_get_int32 (kind),
                              query.class_name ? query.class_name : "", query.text, query.position,
                              query.is_method);
  g_free ((char *) query.text);
}

static void
add_menu_items (LoamCodeEditor *self)
{
  g_autoptr (GMenu) menu = g_menu_new ();

  loam_menu_append_name (menu, _ ("Implementors"), "editor.find",
                         g_variant_new_int32 (LOAM_FIND_IMPLEMENTORS));
  loam_menu_append_name (menu, _ ("Senders or References"), "editor.find",
                         g_variant_new_int32 (LOAM_FIND_SENDERS));
  gtk_text_view_set_extra_menu (self->view, G_MENU_MODEL (menu));
}

/* Marks */

static void
remove_tag (LoamCodeEditor *self, const char *name)
{
  GtkTextIter start, end;

  gtk_text_buffer_get_bounds (self->buffer, &start, &end);
  gtk_text_buffer_remove_tag_by_name (self->buffer, name, &start, &end);
}

void
loam_code_editor_highlight (LoamCodeEditor *self, guint start, guint end)
{
  GtkTextIter first, last;

  remove_tag (self, "highlight");
  if (start >= end)
    return;
  get_iter (self, &first, start);
  get_iter (self, &last, end);
  gtk_text_buffer_apply_tag_by_name (self->buffer, "highlight", &first, &last);
  gtk_text_buffer_move_mark (self->buffer, self->highlight_mark, &first);
  gtk_text_view_scroll_to_mark (self->view, self->highlight_mark, 0.15, FALSE, 0, 0);
}

void
loam_code_editor_go_to (LoamCodeEditor *self, guint position)
{
  GtkTextIter iter;

  get_iter (self, &iter, position);
  gtk_text_buffer_place_cursor (self->buffer, &iter);
  gtk_text_view_scroll_mark_onscreen (self->view, gtk_text_buffer_get_insert (self->buffer));
}

static void
problem_activated (LoamCodeEditor *self, GtkListBoxRow *row)
{
  loam_code_editor_go_to (
      self, g_array_index (self->problem_starts, guint, gtk_list_box_row_get_index (row)));
  gtk_widget_grab_focus (GTK_WIDGET (self->view));
}

static GtkWidget *
problem_row_new (gboolean is_error, const char *message)
{
  g_autoptr (GtkBuilder) builder = loam_builder_new ("/ide/problem-row.ui");
  gpointer icon = loam_builder_get (builder, "icon");

  gtk_widget_add_css_class (loam_builder_get (builder, "root"),
                            is_error ? "is-error" : "is-warning");
  gtk_image_set_from_icon_name (icon,
                                is_error ? "dialog-error-symbolic" : "dialog-warning-symbolic");
  loam_widget_set_accessible_label (icon, is_error ? _ ("Error") : _ ("Warning"));
  gtk_label_set_text (loam_builder_get (builder, "message"), message);
  gtk_widget_set_tooltip_text (loam_builder_get (builder, "message"), message);
  return loam_builder_take_root (builder);
}

/* A problem about missing text has an empty range, so mark the nearest text before it. */
static void
widen_to_something (GtkTextIter *first, GtkTextIter *last)
{
  if (gtk_text_iter_compare (first, last) >= 0) {
    *last = *first;
    gtk_text_iter_forward_char (last);
  }
  while (gtk_text_iter_is_end (first) || g_unichar_isspace (gtk_text_iter_get_char (first)))
    if (!gtk_text_iter_backward_char (first))
      return;
}

void
loam_code_editor_add_problem (LoamCodeEditor *self, gboolean is_error, guint start, guint end,
                              const char *message)
{
  GtkTextIter first, last;

  get_iter (self, &first, start);
  get_iter (self, &last, end);
  widen_to_something (&first, &last);
  gtk_text_buffer_apply_tag_by_name (self->buffer, is_error ? "error" : "warning", &first, &last);
  if (self->problem_starts->len == MAX_LISTED)
    return;
  g_array_append_val (self->problem_starts, start);
  gtk_list_box_append (self->problems, problem_row_new (is_error, message));
  gtk_widget_set_visible (GTK_WIDGET (self->problems), TRUE);
  if (is_error && !self->has_error)
    loam_code_editor_go_to (self, start);
  self->has_error |= is_error;
}

void
loam_code_editor_show_problems (LoamCodeEditor *self, GPtrArray *problems)
{
  loam_code_editor_clear_problems (self);
  for (guint i = 0; i < problems->len; i++) {
    const LoamCodeProblem *problem = problems->pdata[i];

    loam_code_editor_add_problem (self, problem->is_error, problem->start, problem->end,
                                  problem->message);
  }
}

void
loam_code_editor_clear_problems (LoamCodeEditor *self)
{
  if (self->problem_starts->len == 0)
    return;
  loam_list_box_truncate (self->problems, 0);
  g_array_set_size (self->problem_starts, 0);
  self->has_error = FALSE;
  gtk_widget_set_visible (GTK_WIDGET (self->problems), FALSE);
  remove_tag (self, "error");
  remove_tag (self, "warning");
}

static void
text_changed (LoamCodeEditor *self)
{
  if (self->is_loading)
    return;
  loam_code_editor_clear_problems (self);
  remove_tag (self, "highlight");
  g_signal_emit (self, changed_signal, 0);
}

/* The type */

static gboolean
loam_code_editor_grab_focus (GtkWidget *widget)
{
  return gtk_widget_grab_focus (GTK_WIDGET (LOAM_CODE_EDITOR (widget)->view));
}

static void
loam_code_editor_set_property (GObject *object, guint id, const GValue *value, GParamSpec *spec)
{
  LoamCodeEditor *self = LOAM_CODE_EDITOR (object);

  if (id == PROP_LABEL)
    loam_widget_set_accessible_label (GTK_WIDGET (self->view), g_value_get_string (value));
  else if (id == PROP_READ_ONLY)
    loam_code_editor_set_read_only (self, g_value_get_boolean (value));
  else if (id == PROP_IS_METHOD)
    self->is_method = g_value_get_boolean (value);
  else
    g_object_set_property (G_OBJECT (self->view), "show-line-numbers", value);
}

static void
loam_code_editor_finalize (GObject *object)
{
  LoamCodeEditor *self = LOAM_CODE_EDITOR (object);

  g_object_unref (self->buffer);
  g_array_unref (self->problem_starts);
  g_free (self->class_name);
  g_strfreev (self->variables);
  G_OBJECT_CLASS (loam_code_editor_parent_class)->finalize (object);
}

static void
loam_code_editor_class_init (LoamCodeEditorClass *klass)
{
  const GParamFlags flags = G_PARAM_WRITABLE | G_PARAM_STATIC_STRINGS;
  GObjectClass *object_class = G_OBJECT_CLASS (klass);
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  loam_code_style_init ();
  g_type_ensure (GTK_SOURCE_TYPE_VIEW);
  object_class->set_property = loam_code_editor_set_property;
  object_class->finalize = loam_code_editor_finalize;
  widget_class->grab_focus = loam_code_editor_grab_focus;
  g_object_class_install_property (object_class, PROP_LABEL,
                                   g_param_spec_string ("label", NULL, NULL, NULL, flags));
  g_object_class_install_property (object_class, PROP_READ_ONLY,
                                   g_param_spec_boolean ("read-only", NULL, NULL, FALSE, flags));
  g_object_class_install_property (object_class, PROP_LINE_NUMBERS,
                                   g_param_spec_boolean ("line-numbers", NULL, NULL, FALSE, flags));
  g_object_class_install_property (object_class, PROP_IS_METHOD,
                                   g_param_spec_boolean ("is-method", NULL, NULL, FALSE, flags));
  gtk_widget_class_install_action (widget_class, "editor.find", "i", find_at_cursor);
  gtk_widget_class_add_binding_action (widget_class, GDK_KEY_m, GDK_CONTROL_MASK, "editor.find",
                                       "i", LOAM_FIND_IMPLEMENTORS);
  gtk_widget_class_add_binding_action (widget_class, GDK_KEY_m, GDK_CONTROL_MASK | GDK_SHIFT_MASK,
                                       "editor.find", "i", LOAM_FIND_SENDERS);
  changed_signal = loam_signal_new (klass, "changed", G_TYPE_NONE);
  loam_widget_class_set_template (widget_class, "/ide/code-editor.ui");
  gtk_widget_class_bind_template_child (widget_class, LoamCodeEditor, view);
  gtk_widget_class_bind_template_child (widget_class, LoamCodeEditor, problems);
  gtk_widget_class_bind_template_callback (widget_class, problem_activated);
}

static void
loam_code_editor_init (LoamCodeEditor *self)
{
  GtkTextIter start;

  gtk_widget_init_template (GTK_WIDGET (self));
  gtk_widget_set_direction (GTK_WIDGET (self->view), GTK_TEXT_DIR_LTR);
  self->problem_starts = g_array_new (FALSE, FALSE, sizeof (guint));
  self->buffer = g_object_ref (gtk_text_view_get_buffer (self->view));
  loam_code_style_apply (GTK_SOURCE_BUFFER (self->buffer));
  loam_completer_attach (GTK_SOURCE_VIEW (self->view));
  loam_code_wrap_attach (self->view);
  add_menu_items (self);
  gtk_text_buffer_get_start_iter (self->buffer, &start);
  self->highlight_mark = gtk_text_buffer_create_mark (self->buffer, NULL, &start, TRUE);
  g_signal_connect_object (self->buffer, "changed", G_CALLBACK (text_changed), self,
                           G_CONNECT_SWAPPED);
}
