"
A host's name is unknown, or there is no network to look it up on.
"
Class {
	#name : 'NameLookupFailure',
	#superclass : 'NetworkError',
	#category : 'Network',
	#package : 'Network'
}
