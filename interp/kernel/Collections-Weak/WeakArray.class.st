"
I am an Array under the name of Pharo's weak one. I hold on to what I am given until it is removed.
"
Class {
	#name : 'WeakArray',
	#superclass : 'Array',
	#category : 'Collections-Weak',
	#package : 'Collections-Weak'
}
