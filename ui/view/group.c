#include "view/group.h"

#include "base/util.h"

struct _LoamGroup {
  GtkWidget parent_instance;
};

G_DEFINE_FINAL_TYPE (LoamGroup, loam_group, GTK_TYPE_WIDGET)

static void
loam_group_compute_expand (GtkWidget *widget, gboolean *hexpand, gboolean *vexpand)
{
  *hexpand = *vexpand = FALSE;
  LOAM_FOR_EACH_CHILD (child, widget) {
    *hexpand |= gtk_widget_compute_expand (child, GTK_ORIENTATION_HORIZONTAL);
    *vexpand |= gtk_widget_compute_expand (child, GTK_ORIENTATION_VERTICAL);
  }
}

static void
loam_group_dispose (GObject *object)
{
  loam_widget_remove_children (GTK_WIDGET (object));
  G_OBJECT_CLASS (loam_group_parent_class)->dispose (object);
}

static void
loam_group_class_init (LoamGroupClass *klass)
{
  G_OBJECT_CLASS (klass)->dispose = loam_group_dispose;
  GTK_WIDGET_CLASS (klass)->compute_expand = loam_group_compute_expand;
  gtk_widget_class_set_css_name (GTK_WIDGET_CLASS (klass), "viewgroup");
}

static void
loam_group_init (LoamGroup *self)
{
}

GtkWidget *
loam_group_new (GtkLayoutManager *layout, GtkAccessibleRole role)
{
  GtkWidget *group = g_object_new (LOAM_TYPE_GROUP, "accessible-role", role, NULL);

  gtk_widget_set_layout_manager (group, layout);
  return group;
}

GtkWidget *
loam_group_new_box (GtkOrientation orientation, int spacing)
{
  return loam_group_new (loam_line_layout_new (orientation, spacing), GTK_ACCESSIBLE_ROLE_GROUP);
}

GtkWidget *
loam_group_add (GtkWidget *group, GtkWidget *child)
{
  gtk_widget_insert_before (child, group, NULL);
  return child;
}
