#include "ide/browser/code-list.h"

#include <glib/gi18n.h>

#include "base/util.h"
#include "ide/browser/place.h"

/* A heading has no class name. */
typedef struct {
  LoamCodeEntry entry;
  char *title;
  const char *icon;
  gboolean is_unsaved;
  gboolean starts_folded;
  int heading;        /* The index of the one that it is under, or -1. */
  GtkListBoxRow *row; /* NULL while it is folded away. */
} Line;

struct _LoamCodeList {
  AdwBin parent_instance;
  GtkListBox *box;
  GPtrArray *lines;
  GPtrArray *coming; /* Between "begin" and "end". */
  int heading;
  GHashTable *toggled; /* The titles of the headings that are not as they start. */
  LoamCodePlace selected;
  gboolean is_updating;
  guint frames_to_scroll;
};

static guint chosen_signal;

G_DEFINE_FINAL_TYPE (LoamCodeList, loam_code_list, ADW_TYPE_BIN)

static void
line_free (Line *line)
{
  g_free (line->entry.class_name);
  g_free (line->entry.selector);
  g_free (line->entry.detail);
  g_free (line->title);
  g_free (line);
}

static gboolean
is_heading (const Line *line)
{
  return !line->entry.class_name;
}

/* A package of the world may have the name of one of the kernel's. */
static char *
heading_key (const Line *heading)
{
  return g_strconcat (heading->title, heading->icon, NULL);
}

static gboolean
is_folded (LoamCodeList *self, const Line *heading)
{
  g_autofree char *key = heading_key (heading);

  return heading->starts_folded != g_hash_table_contains (self->toggled, key);
}

/* Rows */

static GtkWidget *
label_new (const char *text, const char *style)
{
  return g_object_new (GTK_TYPE_LABEL, "label", text, "xalign", 0.f, "hexpand", TRUE, "ellipsize",
                       PANGO_ELLIPSIZE_END, "css-classes", (const char *[]){ style, NULL }, NULL);
}

static void
fill_heading (GtkBox *box, const Line *line, gboolean folded)
{
  gtk_box_append (box, g_object_new (GTK_TYPE_IMAGE, "pixel-size", 12, "icon-name",
                                     folded ? "pan-end-symbolic" : "pan-down-symbolic", NULL));
  gtk_box_append (box, label_new (line->title, "caption-heading"));
  if (line->icon)
    gtk_box_append (box,
                    g_object_new (GTK_TYPE_IMAGE, "pixel-size", 12, "icon-name", line->icon, NULL));
  gtk_widget_add_css_class (GTK_WIDGET (box), "dim-label");
  gtk_accessible_update_state (GTK_ACCESSIBLE (line->row), GTK_ACCESSIBLE_STATE_EXPANDED, !folded,
                               -1);
}

static void
fill_entry (GtkBox *box, const Line *line)
{
  GtkWidget *labels = gtk_box_new (GTK_ORIENTATION_VERTICAL, 0);

  gtk_widget_set_valign (labels, GTK_ALIGN_CENTER);
  gtk_box_append (GTK_BOX (labels), label_new (line->title, NULL));
  if (line->entry.detail) {
    GtkWidget *detail = label_new (line->entry.detail, "detail");

    gtk_widget_add_css_class (detail, "dim-label");
    gtk_widget_set_tooltip_text (detail, line->entry.detail);
    gtk_box_append (GTK_BOX (labels), detail);
  }
  gtk_box_append (box, labels);
  if (line->is_unsaved)
    gtk_box_append (box, g_object_new (GTK_TYPE_LABEL, "label", "•", "tooltip-text", _ ("Unsaved"),
                                       "css-classes", (const char *[]){ "unsaved", NULL }, NULL));
  gtk_widget_add_css_class (GTK_WIDGET (line->row), "entry");
  loam_widget_set_css_class (GTK_WIDGET (line->row), "ungrouped", line->heading < 0);
}

static void
add_row (LoamCodeList *self, Line *line)
{
  GtkWidget *box = gtk_box_new (GTK_ORIENTATION_HORIZONTAL, 6);

  line->row =
      g_object_new (GTK_TYPE_LIST_BOX_ROW, "child", box, "selectable", !is_heading (line), NULL);
  g_object_set_data (G_OBJECT (line->row), "line", line);
  loam_widget_set_accessible_label (GTK_WIDGET (line->row), line->title);
  if (is_heading (line))
    fill_heading (GTK_BOX (box), line, is_folded (self, line));
  else
    fill_entry (GTK_BOX (box), line);
  gtk_list_box_append (self->box, GTK_WIDGET (line->row));
}

static Line *
find_selected (LoamCodeList *self)
{
  for (guint i = 0; i < self->lines->len; i++) {
    Line *line = self->lines->pdata[i];

    if (!is_heading (line) && loam_code_place_is (&self->selected, LOAM_PLACE_OF (&line->entry)))
      return line;
  }
  return NULL;
}

static void
show_selection (LoamCodeList *self)
{
  Line *line = find_selected (self);

  self->is_updating = TRUE;
  gtk_list_box_select_row (self->box, line ? line->row : NULL);
  self->is_updating = FALSE;
}

/* If the focus was in the list, it goes to that line, or with NULL to the selected one. */
static void
make_rows (LoamCodeList *self, const Line *focus)
{
  gboolean had_focus = loam_widget_contains_focus (GTK_WIDGET (self));

  self->is_updating = TRUE;
  loam_list_box_truncate (self->box, 0);
  for (guint i = 0; i < self->lines->len; i++) {
    Line *line = self->lines->pdata[i];

    line->row = NULL;
    if (line->heading < 0 || !is_folded (self, self->lines->pdata[line->heading]))
      add_row (self, line);
  }
  show_selection (self);
  if (!focus)
    focus = find_selected (self);
  if (had_focus && focus && focus->row)
    gtk_widget_grab_focus (GTK_WIDGET (focus->row));
}

static void
toggle (LoamCodeList *self, const Line *heading)
{
  g_autofree char *key = heading_key (heading);

  if (!g_hash_table_remove (self->toggled, key))
    g_hash_table_add (self->toggled, g_steal_pointer (&key));
  make_rows (self, heading);
}

/* Describing */

void
loam_code_list_begin (LoamCodeList *self)
{
  self->coming = g_ptr_array_new_with_free_func ((GDestroyNotify) line_free);
  self->heading = -1;
}

void
loam_code_list_add_heading (LoamCodeList *self, const char *title, const char *icon,
                            gboolean starts_folded)
{
  Line line = {
    .title = g_strdup (title), .icon = icon, .starts_folded = starts_folded, .heading = -1
  };

  self->heading = (int) self->coming->len;
  g_ptr_array_add (self->coming, g_memdup2 (&line, sizeof line));
}

void
loam_code_list_add (LoamCodeList *self, const LoamCodeEntry *entry, const char *title,
                    gboolean is_unsaved)
{
  Line line = { { g_strdup (entry->class_name), g_strdup (entry->selector), NULL,
                  g_strdup (entry->detail), entry->start, entry->end },
                g_strdup (title),
                .is_unsaved = is_unsaved,
                .heading = self->heading };

  g_ptr_array_add (self->coming, g_memdup2 (&line, sizeof line));
}

static gboolean
lines_equal (const Line *a, const Line *b)
{
  return g_str_equal (a->title, b->title) && a->is_unsaved == b->is_unsaved
         && a->entry.start == b->entry.start && g_strcmp0 (a->entry.detail, b->entry.detail) == 0
         && loam_code_place_is (&(LoamCodePlace){ LOAM_PLACE_OF (&a->entry) },
                                LOAM_PLACE_OF (&b->entry));
}

void
loam_code_list_end (LoamCodeList *self)
{
  g_autoptr (GPtrArray) other = g_steal_pointer (&self->coming);
  gboolean same = other->len == self->lines->len;
  GPtrArray *old = self->lines;

  for (guint i = 0; same && i < other->len; i++)
    same = lines_equal (other->pdata[i], old->pdata[i]);
  if (same)
    return;
  self->lines = other;
  other = old;
  make_rows (self, NULL);
}

/* Selecting */

/* A new row has no place until it has been through a frame. */
static gboolean
scroll_to_selection (GtkWidget *widget, GdkFrameClock *clock, gpointer data)
{
  LoamCodeList *self = LOAM_CODE_LIST (widget);
  GtkListBoxRow *row = gtk_list_box_get_selected_row (self->box);
  graphene_rect_t bounds;

  if (--self->frames_to_scroll > 0)
    return G_SOURCE_CONTINUE;
  if (row && gtk_widget_compute_bounds (GTK_WIDGET (row), GTK_WIDGET (self->box), &bounds))
    gtk_adjustment_clamp_page (gtk_list_box_get_adjustment (self->box), bounds.origin.y - 30,
                               bounds.origin.y + bounds.size.height + 9);
  return G_SOURCE_REMOVE;
}

void
loam_code_list_select (LoamCodeList *self, const char *class_name, const char *selector)
{
  gboolean is_new = !loam_code_place_is (&self->selected, class_name, selector);
  const Line *line;

  loam_code_place_set (&self->selected, class_name, selector);
  line = find_selected (self);
  if (is_new && line && !line->row)
    toggle (self, self->lines->pdata[line->heading]);
  show_selection (self);
  if (!is_new)
    return;
  if (self->frames_to_scroll == 0)
    gtk_widget_add_tick_callback (GTK_WIDGET (self), scroll_to_selection, NULL, NULL);
  self->frames_to_scroll = 3;
}

static void
row_selected (LoamCodeList *self, GtkListBoxRow *row)
{
  Line *line = row ? g_object_get_data (G_OBJECT (row), "line") : NULL;

  if (!line || self->is_updating)
    return;
  loam_code_place_set (&self->selected, LOAM_PLACE_OF (&line->entry));
  g_signal_emit (self, chosen_signal, 0, &line->entry);
}

static void
row_activated (LoamCodeList *self, GtkListBoxRow *row)
{
  const Line *line = g_object_get_data (G_OBJECT (row), "line");

  if (is_heading (line))
    toggle (self, line);
}

/* The type */

static gboolean
loam_code_list_grab_focus (GtkWidget *widget)
{
  return gtk_widget_child_focus (GTK_WIDGET (LOAM_CODE_LIST (widget)->box), GTK_DIR_TAB_FORWARD);
}

static void
loam_code_list_set_property (GObject *object, guint id, const GValue *value, GParamSpec *spec)
{
  loam_widget_set_accessible_label (GTK_WIDGET (LOAM_CODE_LIST (object)->box),
                                    g_value_get_string (value));
}

static void
loam_code_list_finalize (GObject *object)
{
  LoamCodeList *self = LOAM_CODE_LIST (object);

  g_ptr_array_unref (self->lines);
  g_hash_table_unref (self->toggled);
  loam_code_place_clear (&self->selected);
  G_OBJECT_CLASS (loam_code_list_parent_class)->finalize (object);
}

static void
loam_code_list_class_init (LoamCodeListClass *klass)
{
  G_OBJECT_CLASS (klass)->set_property = loam_code_list_set_property;
  G_OBJECT_CLASS (klass)->finalize = loam_code_list_finalize;
  GTK_WIDGET_CLASS (klass)->grab_focus = loam_code_list_grab_focus;
  g_object_class_install_property (
      G_OBJECT_CLASS (klass), 1,
      g_param_spec_string ("label", NULL, NULL, NULL, G_PARAM_WRITABLE | G_PARAM_STATIC_STRINGS));
  chosen_signal = loam_signal_new (klass, "chosen", G_TYPE_POINTER);
}

static void
loam_code_list_init (LoamCodeList *self)
{
  self->lines = g_ptr_array_new_with_free_func ((GDestroyNotify) line_free);
  self->toggled = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, NULL);
  self->box = GTK_LIST_BOX (gtk_list_box_new ());
  gtk_widget_add_css_class (GTK_WIDGET (self), "code-list");
  gtk_widget_add_css_class (GTK_WIDGET (self->box), "navigation-sidebar");
  adw_bin_set_child (ADW_BIN (self), g_object_new (GTK_TYPE_SCROLLED_WINDOW, "hscrollbar-policy",
                                                   GTK_POLICY_NEVER, "child", self->box, NULL));
  g_signal_connect_swapped (self->box, "row-selected", G_CALLBACK (row_selected), self);
  g_signal_connect_swapped (self->box, "row-activated", G_CALLBACK (row_activated), self);
}
