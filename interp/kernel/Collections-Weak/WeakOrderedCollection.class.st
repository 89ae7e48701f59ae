"
I am an OrderedCollection under the name of Pharo's weak one. I hold on to what I am given until it is removed.
"
Class {
	#name : 'WeakOrderedCollection',
	#superclass : 'OrderedCollection',
	#category : 'Collections-Weak',
	#package : 'Collections-Weak'
}
