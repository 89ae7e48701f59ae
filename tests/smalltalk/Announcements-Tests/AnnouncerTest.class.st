"
I check announcers.
"
Class {
	#name : 'AnnouncerTest',
	#superclass : 'TestCase',
	#instVars : [
		'bus',
		'heard'
	],
	#category : 'Announcements-Tests',
	#package : 'Announcements-Tests'
}

{ #category : 'support' }
AnnouncerTest >> hear: anAnnouncement [

	heard add: anAnnouncement class
]

{ #category : 'running' }
AnnouncerTest >> setUp [

	super setUp.
	bus := Announcer new.
	heard := OrderedCollection new
]

{ #category : 'tests' }
AnnouncerTest >> testSetsAndExclusions [

	bus when: Announcement - BellRang send: #hear: to: self.
	bus when: BellRang , Announcement do: [ :announcement :announcer | heard add: announcer ].
	bus announce: BellRang; announce: Announcement.
	self assert: heard asArray equals: { bus. Announcement. bus }
]

{ #category : 'tests' }
AnnouncerTest >> testSubscribersHearSubclasses [

	bus when: Announcement do: [ heard add: #any ] for: self.
	bus when: BellRang send: #hear: to: self.
	bus announce: BellRang; announce: Announcement new.
	self assert: heard asArray equals: { #any. BellRang. #any }
]

{ #category : 'tests' }
AnnouncerTest >> testSuspending [

	bus when: BellRang send: #hear: to: self.
	bus suspendAllWhile: [
		self assert: bus isSuspended.
		bus announce: BellRang ].
	bus prevent: BellRang during: [ bus announce: BellRang ].
	self assert: heard isEmpty.
	bus announce: BellRang.
	self assert: heard size equals: 1
]

{ #category : 'tests' }
AnnouncerTest >> testUnsubscribingWhileBeingTold [

	bus when: BellRang do: [ bus unsubscribe: self ].
	bus when: BellRang do: [ heard add: #other ] for: heard.
	self assert: (bus hasSubscriber: self).
	bus announce: BellRang.
	self assert: heard size equals: 1.
	self assert: bus numberOfSubscriptions equals: 1
]
