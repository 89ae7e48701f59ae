"
I am a Dictionary under the name of Pharo's weak one. I hold on to what I am given until it is removed.
"
Class {
	#name : 'WeakValueDictionary',
	#superclass : 'Dictionary',
	#category : 'Collections-Weak',
	#package : 'Collections-Weak'
}
