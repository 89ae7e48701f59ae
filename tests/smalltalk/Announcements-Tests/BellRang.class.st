"
I am an announcement for tests.
"
Class {
	#name : 'BellRang',
	#superclass : 'Announcement',
	#category : 'Announcements-Tests',
	#package : 'Announcements-Tests'
}
